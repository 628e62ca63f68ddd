#include "ui/bestcard/Tile.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"

#include <QPainter>
#include <QStyle>

namespace goodcard::bestcard {

namespace {

constexpr QRgb headRule = 0xE58F80;
constexpr QRgb markedPaper = 0xFFF0B8;
constexpr QRgb askingPaper = 0xDCE6F5;

QString wordsOf(Prompt prompt)
{
    switch (prompt) {
    case Prompt::Green: return Tile::tr("has green");
    case Prompt::Verdict: return Tile::tr("our verdict");
    case Prompt::Ballot: return Tile::tr("my vote");
    case Prompt::Holder: return Tile::tr("really has it");
    case Prompt::Look: return Tile::tr("my cards");
    case Prompt::None: break;
    }
    return {};
}

} // namespace

Tile::Tile(const QString &name, const QString &label)
    : PlayerTile(name, label)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setToolTip(words::plainToolTip(label));
}

void Tile::setPrompt(Prompt prompt, const QKeySequence &key)
{
    if (m_prompt != prompt)
        update();
    m_prompt = prompt;
    setChoice(prompt != Prompt::None, key);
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

QRect Tile::dotsBox() const
{
    return {width() - em(1.5), 0, em(1.5), em(2.1)};
}

void Tile::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus())
        painter.setPen(QPen(theme.isDark ? theme.tag : theme.ink, 4));
    else if (isEnabled() && (underMouse() || isDown()))
        painter.setPen(QPen(theme.muted, 3));
    else
        painter.setPen(m_face.marked ? QPen(theme.tag, 3) : QPen(theme.line, 1.5));
    painter.setBrush(m_face.marked ? QColor(markedPaper) : theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), em(0.35), em(0.35));

    const int rule = em(2.1);
    painter.setPen(QPen(QColor(headRule), 1.5));
    painter.drawLine(4, rule, width() - 4, rule);
    paintDots(painter, Theme::light().muted);

    painter.setPen(theme.onCard);
    const int margin = em(0.5);
    paintHead(painter, {margin, 3, width() - margin - (hasMenu() ? em(1.2) : margin), rule - 3});
    QRect body = rect().adjusted(margin, rule + em(0.3), -margin, -margin);
    if (isChoice()) {
        const QRect foot(body.left(), body.bottom() - em(1.6), body.width(), em(1.6));
        paintPrompt(painter, foot);
        body.setBottom(foot.top() - em(0.2));
    }
    painter.setPen(theme.onCard);
    paintBody(painter, body);
}

void Tile::paintPrompt(QPainter &painter, const QRect &box) const
{
    const Theme &theme = Theme::of(palette());
    QColor fill(askingPaper);
    if (m_prompt == Prompt::Green)
        fill = theme.green;
    else if (m_prompt == Prompt::Holder)
        fill = theme.tag;
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, em(0.35), em(0.35));

    const auto placed = [this](const QRect &part) { return QStyle::visualRect(layoutDirection(), rect(), part); };
    const QRect cap(box.left() + em(0.25), box.top() + em(0.25), em(1.1), em(1.1));
    painter.setPen(theme.onCard);
    drawKeyCap(painter, placed(cap), key());
    painter.setFont(scaledFont(Face::Marker, 1.05));
    art::drawLine(painter, placed(box.adjusted(em(1.5), 0, -em(0.2), 0)), Qt::AlignCenter, wordsOf(m_prompt));
}

void Tile::paintHead(QPainter &painter, const QRect &head) const
{
    painter.setFont(scaledFont(Face::Marker, 1.25));
    if (art::widthOf(painter.font(), label()) > head.width())
        painter.setFont(scaledFont(Face::Marker, 1));
    art::drawLine(painter, QStyle::visualRect(layoutDirection(), rect(), head), Qt::AlignVCenter | Qt::AlignLeading,
                  label());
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
