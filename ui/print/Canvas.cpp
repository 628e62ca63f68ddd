#include "ui/print/Canvas.h"

#include "ui/common/Art.h"

#include <QGuiApplication>
#include <QPainter>

namespace goodcard::printing {

QPen stroke(qreal width, QRgb ink, Qt::PenStyle style)
{
    return {QColor(ink), width, style, Qt::RoundCap, Qt::RoundJoin};
}

QRectF inset(const QRectF &box, qreal x, qreal y)
{
    return box.adjusted(x, y, -x, -y);
}

QRectF centred(const QRectF &box, QSizeF size)
{
    return inset(box, (box.width() - size.width()) / 2, (box.height() - size.height()) / 2);
}

QRectF cellOf(const QRectF &box, int columns, int rows, qsizetype index)
{
    const QSizeF size(box.width() / columns, box.height() / rows);
    const auto [row, column] = std::div(int(index), columns);
    return {box.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

Canvas::Canvas(QPainter &painter, QSizeF size, QStringList *transcript)
    : m_painter(painter)
    , m_size(size)
    , m_transcript(transcript)
{
    if (QGuiApplication::isRightToLeft())
        m_mirror.translate(size.width(), 0).scale(-1, 1);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
}

void Canvas::text(const QRectF &box, const QString &text, const Type &type)
{
    if (text.isEmpty())
        return;
    drawLettering(m_painter, m_mirror.mapRect(box), text, type);
    if (m_transcript)
        m_transcript->append(text);
}

void Canvas::line(QPointF from, QPointF to, const QPen &pen)
{
    polyline(QList{from, to}, pen);
}

void Canvas::polyline(const QPolygonF &points, const QPen &pen)
{
    QPainterPath path;
    path.addPolygon(points);
    outline(path, pen);
}

void Canvas::frame(const QRectF &box, const QPen &pen, qreal radius)
{
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    outline(path, pen);
}

void Canvas::outline(const QPainterPath &path, const QPen &pen)
{
    m_painter.strokePath(m_mirror.map(path), pen);
}

void Canvas::drawing(const QRectF &box, const QString &name, QRgb ink)
{
    art::draw(m_painter, m_mirror.mapRect(box), name, ink);
}

void Canvas::stamp(const QRectF &box, int variation)
{
    art::drawStamp(m_painter, m_mirror.mapRect(box), Theme::light().redInk, variation);
}

void Canvas::tick(const QRectF &box)
{
    const QRectF placed = m_mirror.mapRect(box);
    QPainterPath path({placed.left(), placed.center().y()});
    path.lineTo(placed.left() + (placed.width() / 3), placed.bottom());
    path.lineTo(placed.topRight());
    m_painter.strokePath(path, stroke(0.45, Theme::light().greenInk.rgb()));
}

void Canvas::colour(const QRectF &box, bestcard::Colour colour)
{
    art::drawColour(m_painter, m_mirror.mapRect(box), colour);
}

void Canvas::sideways(const QRectF &box, const std::function<void(Canvas &)> &draw)
{
    m_painter.save();
    m_painter.translate(m_mirror.mapRect(box).bottomLeft());
    m_painter.rotate(-90);
    Canvas turned(m_painter, box.size().transposed(), m_transcript);
    draw(turned);
    m_painter.restore();
}

} // namespace goodcard::printing
