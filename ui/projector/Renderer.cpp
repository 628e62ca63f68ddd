#include "ui/projector/Renderer.h"

#include "ui/common/Art.h"

#include <QGuiApplication>
#include <QPainter>

#include <ranges>

namespace goodcard::show {

namespace {

constexpr qint64 aheadMs = 400;

/// One tile: paw prints for Good Boy!, squared paper for best card!
QImage wallpaperOf(const Scene &scene, qreal scale)
{
    constexpr int side = 300;
    QImage tile(QSize(1, 1) * std::max(1, qRound(side * scale)), QImage::Format_RGB32);
    tile.fill(scene.theme->background);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(0, 0, side, side);
    painter.setOpacity(scene.theme->isDark ? 0.2 : 0.26);
    if (scene.game == GameKind::BestCard) {
        for (int line = 20; line < side; line += 60) {
            painter.fillRect(line, 0, 2, side, scene.theme->line);
            painter.fillRect(0, line, side, 2, scene.theme->line);
        }
        return tile;
    }
    for (const auto &[place, angle] : {std::pair{75, -22}, {225, 18}}) {
        painter.setTransform(QTransform::fromTranslate(place, place).rotate(angle));
        art::draw(painter, {-36, -36, 72, 72}, "marks/paw", scene.theme->line);
    }
    return tile;
}

QImage rasterised(const Piece &piece, qreal scale)
{
    const QTransform turned = QTransform::fromScale(scale, scale).rotate(piece.tilt);
    const QSizeF size = turned.mapRect(piece.box.adjusted(-bleed, -bleed, bleed, bleed)).size();
    QImage image(qCeil(size.width() / 2) * 2, qCeil(size.height() / 2) * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setLayoutDirection(QGuiApplication::layoutDirection());
    painter.setTransform(turned * QTransform::fromTranslate(image.width() / 2.0, image.height() / 2.0));
    painter.translate(-piece.box.width() / 2, -piece.box.height() / 2);
    for (const Layer &layer : piece.layers)
        paintGraphic(painter, layer.box, layer.graphic);
    return image;
}

} // namespace

void Renderer::paint(QPainter &painter, const QSize &pixels, const Scene &scene, const Ages &ages)
{
    const qreal scale = pixels.height() / scene.size.height();
    const bool rescaled = std::exchange(m_scale, scale) != scale;
    if (rescaled)
        m_sprites.clear();
    if (const std::pair wanted(scene.game, scene.theme); m_wallpaperFor != wanted || rescaled) {
        m_wallpaperFor = wanted;
        m_wallpaper = wallpaperOf(scene, scale);
    }

    painter.save();
    const qreal ratio = painter.device()->devicePixelRatio();
    painter.scale(1 / ratio, 1 / ratio);
    const auto curtain = std::ranges::find_if(
        scene.pieces, [&](const Piece &piece) { return piece.curtain.isValid() && piece.motion.poseAt(ages); });
    // Nothing is painted behind a curtain.
    QRect open({}, pixels);
    if (curtain != scene.pieces.end())
        open.setTop(curtainAt(*curtain->motion.poseAt(ages), pixels).bottom() + 1);
    if (!open.isEmpty()) {
        painter.setClipRect(open);
        for (int y = 0; y < pixels.height(); y += m_wallpaper.height()) {
            for (int x = 0; x < pixels.width(); x += m_wallpaper.width())
                painter.drawImage(x, y, m_wallpaper);
        }
        for (const Piece &piece : std::ranges::subrange(scene.pieces.begin(), curtain))
            paintPiece(painter, pixels, piece, ages);
        painter.setClipping(false);
    }
    for (const Piece &piece : std::ranges::subrange(curtain, scene.pieces.end()))
        paintPiece(painter, pixels, piece, ages);
    painter.restore();
    constexpr qsizetype screensKept = 6;
    forgetBeyond(screensKept * 4 * pixels.width() * pixels.height());
}

QRect Renderer::curtainAt(const Pose &pose, const QSize &pixels) const
{
    return {(pose.offset * m_scale).toPoint(), pixels};
}

void Renderer::paintPiece(QPainter &painter, const QSize &pixels, const Piece &piece, const Ages &ages)
{
    const std::optional<Pose> pose = piece.motion.poseAt(ages);
    if (!pose)
        return;
    painter.setOpacity(pose->opacity);
    if (piece.curtain.isValid()) {
        painter.fillRect(curtainAt(*pose, pixels), piece.curtain);
        return;
    }
    if (piece.layers.isEmpty())
        return;
    const QImage &image = spriteOf(piece);
    const QTransform before = painter.transform();
    // On whole pixels a piece at rest is sharp, and quick to copy.
    painter.translate(((piece.box.center() + pose->offset) * m_scale).toPoint());
    painter.rotate(pose->angle);
    painter.scale(pose->scale * pose->width, pose->scale);
    painter.drawImage(-image.width() / 2, -image.height() / 2, image);
    painter.setTransform(before);
}

bool Renderer::drawAhead(const Scene &scene, const Ages &ages)
{
    const Piece *next = nullptr;
    for (const Piece &piece : scene.pieces) {
        const std::optional<Tween> &entrance = piece.motion.entrance;
        if (!entrance || piece.layers.isEmpty() || !ages.contains(entrance->when.beat))
            continue;
        const bool sooner = !next || entrance->when.ms < next->motion.entrance->when.ms;
        const qint64 wait = entrance->when.ms - ages[entrance->when.beat];
        if (sooner && wait > 0 && wait < aheadMs && find(piece) == m_sprites.end())
            next = &piece;
    }
    if (next)
        spriteOf(*next);
    return next != nullptr;
}

bool Renderer::rehearse(const Scene &scene)
{
    const auto missing = std::ranges::find_if(
        scene.pieces, [this](const Piece &piece) { return !piece.layers.isEmpty() && find(piece) == m_sprites.end(); });
    if (missing == scene.pieces.end())
        return false;
    spriteOf(*missing);
    return true;
}

std::list<Renderer::Sprite>::iterator Renderer::find(const Piece &piece)
{
    return std::ranges::find_if(m_sprites, [&](const Sprite &sprite) {
        return sprite.size == piece.box.size() && sprite.tilt == piece.tilt && sprite.layers == piece.layers;
    });
}

const QImage &Renderer::spriteOf(const Piece &piece)
{
    const auto kept = find(piece);
    if (kept == m_sprites.end())
        m_sprites.push_front({piece.box.size(), piece.tilt, piece.layers, rasterised(piece, m_scale)});
    else
        m_sprites.splice(m_sprites.begin(), m_sprites, kept);
    return m_sprites.front().image;
}

void Renderer::forgetBeyond(qsizetype bytes)
{
    m_sprites.remove_if([&](const Sprite &sprite) { return (bytes -= sprite.image.sizeInBytes()) < 0; });
}

QImage settled(const Scene &scene, const QSize &pixels)
{
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    Renderer().paint(painter, pixels, scene);
    return image;
}

} // namespace goodcard::show
