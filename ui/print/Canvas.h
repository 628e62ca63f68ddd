#pragma once

#include "ui/common/Boxes.h"
#include "ui/print/Lettering.h"

#include <QPainterPath>
#include <QPen>

#include <functional>

namespace goodcard::printing {

QPen stroke(qreal width, QRgb ink = blackInk, Qt::PenStyle style = Qt::SolidLine);
inline QPen hairline()
{
    return stroke(0.15, faintInk);
}
/// Where the scissors go.
inline QPen cutLine()
{
    return stroke(0.25, greyInk, Qt::DashLine);
}

QRectF inset(const QRectF &box, qreal x, qreal y = 0);
QRectF centred(const QRectF &box, QSizeF size);
/// The cell at `index`, counted along the rows, of `box` divided evenly.
QRectF cellOf(const QRectF &box, int columns, int rows, qsizetype index);

/// A page to draw on, in millimetres. Pages are laid out from left to right; in a right-to-left language the
/// canvas mirrors where things go, but not the things themselves.
class Canvas {
public:
    /// `transcript`, if given, receives each text, for a screen reader.
    Canvas(QPainter &painter, QSizeF size, QStringList *transcript = nullptr);

    QRectF rect() const { return {{}, m_size}; }

    void text(const QRectF &box, const QString &text, const Type &type = {});
    void line(QPointF from, QPointF to, const QPen &pen);
    void underline(const QRectF &box, const QPen &pen) { line(box.bottomLeft(), box.bottomRight(), pen); }
    void polyline(const QPolygonF &points, const QPen &pen);
    void frame(const QRectF &box, const QPen &pen, qreal radius = 0);
    void outline(const QPainterPath &path, const QPen &pen);
    void drawing(const QRectF &box, const QString &name, QRgb ink = blackInk);
    void stamp(const QRectF &box, int variation);
    void tick(const QRectF &box);
    void colour(const QRectF &box, bestcard::Colour colour);
    /// Draws on a canvas of its own that lies on its side in `box`.
    void sideways(const QRectF &box, const std::function<void(Canvas &)> &draw);

private:
    QPainter &m_painter;
    QSizeF m_size;
    QTransform m_mirror;
    QStringList *m_transcript;
};

} // namespace goodcard::printing
