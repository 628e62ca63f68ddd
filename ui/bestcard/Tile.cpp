#include "ui/bestcard/Tile.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"

#include <QPainter>
#include <QStyle>

namespace goodcard::bestcard {

namespace {

constexpr QRgb headRule = 0xE58F80;
constexpr QRgb markedPaper = 0xC9F2D5;

} // namespace

Tile::Tile(const QString &name, const QString &label, const QKeySequence &key)
    : Button(name, label, key)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setToolTip(words::plainToolTip(label));
    setEnabled(!key.isEmpty());
}

void Tile::setFace(const TileFace &face)
{
    if (m_face == face)
        return;
    m_face = face;
    QStringList spoken = face.lines;
    if (!face.figure.isEmpty())
        spoken.prepend(face.figure);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QSize Tile::sizeHint() const
{
    return {em(8), em(7.5)};
}

QSize Tile::minimumSizeHint() const
{
    return {em(6.5), em(7.5)};
}

void Tile::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool pointedAt = isEnabled() && (underMouse() || isDown());
    const QColor edge = m_face.marked || pointedAt ? theme.green : theme.line;
    painter.setPen(hasFocus() ? QPen(theme.isDark ? theme.tag : theme.ink, 4)
                              : QPen(edge, edge == theme.line ? 1.5 : 3));
    painter.setBrush(m_face.marked ? QColor(markedPaper) : theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), em(0.35), em(0.35));

    const int rule = em(2.1);
    painter.setPen(QPen(QColor(headRule), 1.5));
    painter.drawLine(4, rule, width() - 4, rule);
    painter.setPen(theme.onCard);
    const int margin = em(0.5);
    paintHead(painter, {margin, 3, width() - (2 * margin), rule - 3});
    paintBody(painter, rect().adjusted(margin, rule + em(0.3), -margin, -margin));
}

void Tile::paintHead(QPainter &painter, QRect head) const
{
    const auto placed = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    if (isEnabled()) {
        const QRect cap(head.left(), head.center().y() - em(0.55), em(1.1), em(1.1));
        painter.setBrush(Qt::NoBrush);
        painter.setFont(scaledFont(Face::Body, 0.8));
        painter.drawRoundedRect(QRectF(placed(cap)).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.drawText(placed(cap), Qt::AlignCenter, key().toString(QKeySequence::NativeText));
        head.setLeft(cap.right() + em(0.35));
    }
    painter.setFont(scaledFont(Face::Marker, 1.25));
    if (art::widthOf(painter.font(), label()) > head.width())
        painter.setFont(scaledFont(Face::Marker, 1));
    art::drawLine(painter, placed(head), Qt::AlignVCenter | Qt::AlignLeading, label());
}

void Tile::paintBody(QPainter &painter, QRect body) const
{
    painter.setFont(scaledFont(Face::Body, 0.8));
    const QString text = m_face.lines.join('\n');
    const int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const int textHeight = std::max(em(1), painter.boundingRect(body, flags, text).height());
    painter.drawText(body, flags, text);
    body.setBottom(body.bottom() - textHeight - em(0.15));

    // The drawing, the figure and the colour share what is left, side by side.
    const int parts = int(!m_face.drawing.isEmpty()) + int(!m_face.figure.isEmpty()) + int(m_face.colour.has_value());
    if (parts == 0 || body.height() <= 0)
        return;
    QRectF cell(body.left(), body.top(), qreal(body.width()) / parts, body.height());
    const auto takeCell = [&cell] { return std::exchange(cell, cell.translated(cell.width(), 0)); };
    if (!m_face.drawing.isEmpty())
        art::draw(painter, takeCell(), m_face.drawing, painter.pen().color());
    if (!m_face.figure.isEmpty()) {
        painter.setFont(pixelFont(Face::Display, std::min({cell.height() * 0.8, cell.width() * 0.55, qreal(em(2.6))})));
        painter.drawText(takeCell(), Qt::AlignCenter | Qt::TextDontClip, m_face.figure);
    }
    if (m_face.colour) {
        const qreal side = std::min({cell.width() * 0.8, cell.height(), qreal(em(2.4))});
        art::drawColour(painter, {cell.center() - QPointF(side / 2, side / 2), QSizeF(side, side)}, *m_face.colour);
    }
}

} // namespace goodcard::bestcard
