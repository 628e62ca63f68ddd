#pragma once

#include "ui/projector/Scene.h"

#include <QImage>

#include <list>

namespace goodcard::show {

/// Paints scenes. Each piece is drawn once at the screen's own resolution and kept, so a frame is only copying.
class Renderer {
public:
    /// `pixels` is the size of the painter's device, before any pixel ratio.
    void paint(QPainter &painter, const QSize &pixels, const Scene &scene, const Ages &ages = {});
    /// For the time between frames: draws the piece that will be needed next. False once all are kept.
    bool drawAhead(const Scene &scene, const Ages &ages);
    /// For the time between moves: draws one piece of a scene that may follow. False once all are kept.
    bool rehearse(const Scene &scene);

private:
    struct Sprite {
        QSizeF size;
        qreal tilt = 0;
        QList<Layer> layers;
        QImage image;
    };

    std::list<Sprite>::iterator find(const Piece &piece);
    const QImage &spriteOf(const Piece &piece);
    QRect curtainAt(const Pose &pose, const QSize &pixels) const;
    void paintPiece(QPainter &painter, const QSize &pixels, const Piece &piece, const Ages &ages);
    void forgetBeyond(qsizetype bytes);

    qreal m_scale = 0;
    std::list<Sprite> m_sprites; ///< The most recently used first.
    std::pair<GameKind, const Theme *> m_wallpaperFor;
    QImage m_wallpaper;
};

/// The scene once its animations have settled.
QImage settled(const Scene &scene, const QSize &pixels);

} // namespace goodcard::show
