#include "ui/goodboy/NameTag.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"

#include <QPainter>

namespace goodcard::goodboy {

namespace {

/// Works from left to right, in shares of the line's height, and mirrors at the last moment.
class RowPainter {
public:
    RowPainter(QPainter &painter, const NameTag &tag, qreal unit)
        : m_painter(painter)
        , m_tag(tag)
        , m_theme(Theme::of(tag.palette()))
        , m_row(tag.row())
        , m_unit(unit)
    {
    }

    void paint(const QKeySequence &key, int roomForDots)
    {
        QRectF line(0, 0, m_tag.width() - (m_unit * 0.16), m_unit * 0.9);
        line.moveCenter(QRectF(m_tag.rect()).center());
        paintFrame(line);

        QRectF badge = line.adjusted(m_unit * 0.06, m_unit * 0.04, 0, -m_unit * 0.04);
        badge.setWidth(m_row.discreet ? 0 : badge.height());
        QRectF marks = line.adjusted(0, m_unit * 0.1, -std::max<qreal>(m_unit * 0.14, roomForDots), -m_unit * 0.1);
        const bool hasMarks = m_row.score || m_row.discreet;
        const int boxes = m_row.discreet ? 2 : std::max(m_row.marksToLose, 2);
        marks.setLeft(marks.right() - (hasMarks ? std::min(marks.height() * boxes, line.width() * 0.32) : 0));
        QRectF tag = marks;
        tag.setLeft(badge.right() + (m_unit * 0.08));
        tag.setRight(marks.left() - (hasMarks ? m_unit * 0.1 : 0));

        if (!m_row.discreet)
            paintBadge(placed(badge), key);
        paintTag(placed(tag));
        if (hasMarks && (m_row.discreet || marks.width() / m_row.marksToLose < em(0.8)))
            paintFigure(marks);
        else if (hasMarks)
            paintStamps(marks);
    }

private:
    QRectF placed(QRectF box) const
    {
        if (m_tag.isRightToLeft())
            box.moveLeft(m_tag.width() - box.right());
        return box;
    }

    void write(const QRectF &box, const QString &text, qreal pixels, const QColor &ink, bool struck = false)
    {
        QFont font = pixelFont(Face::Display, pixels);
        font.setStrikeOut(struck);
        m_painter.setFont(font);
        m_painter.setPen(ink);
        art::drawLine(m_painter, box, Qt::AlignCenter, text);
    }

    void paintFrame(const QRectF &line)
    {
        if (m_tag.hasFocus() || (m_tag.isEnabled() && m_tag.underMouse()))
            m_painter.setPen(QPen(m_tag.hasFocus() ? m_theme.ink : m_theme.muted, 2));
        else if (m_row.handler || m_row.winner)
            m_painter.setPen(QPen(m_theme.redInk, 2));
        else if (m_tag.isChoice())
            m_painter.setPen(QPen(m_theme.line, 1.5));
        else
            return;
        m_painter.setBrush(m_theme.background);
        m_painter.drawRoundedRect(line, m_unit * 0.25, m_unit * 0.25);
    }

    void paintBadge(const QRectF &box, const QKeySequence &key)
    {
        const qreal inset = box.width() * 0.28;
        if (m_row.handler || m_row.winner) {
            art::draw(m_painter, box, art::dog(m_row.winner ? art::Mood::Winner : art::Mood::Sly));
        } else if (m_row.rank > 0) {
            write(box, words::number(m_row.rank), m_unit * 0.42, m_theme.muted);
        } else if (!key.isEmpty()) {
            m_painter.setPen(m_theme.muted);
            drawKeyCap(m_painter, {box.center() - QPointF(em(0.55), em(0.55)), QSizeF(em(1.1), em(1.1))}, key);
        } else {
            art::draw(m_painter, box.adjusted(inset, inset, -inset, -inset), "marks/paw", m_theme.line);
        }
    }

    void paintTag(const QRectF &box)
    {
        const bool plain = m_row.faded;
        m_painter.fillPath(art::bone(box), plain ? m_theme.line : m_theme.tag);
        const QColor ink = plain ? m_theme.ink : m_theme.onTag;
        const qreal height = box.height();
        QRectF text = box.adjusted(height * 0.3, height * 0.12, -height * 0.3, -height * 0.12);
        qreal pixels = std::max<qreal>(height * 0.46, em(0.75));
        QString name = m_row.name;
        const bool twoLines = !m_row.remark.isEmpty() && height >= em(2.3);
        if (twoLines) {
            const QRectF below = text.adjusted(0, text.height() * 0.58, 0, 0);
            write(below, m_row.remark, std::max<qreal>(height * 0.22, em(0.66)), ink);
            text.setBottom(below.top());
            pixels *= 0.8;
        } else if (!m_row.remark.isEmpty() && !m_row.faded) {
            name = isolated(name) + QStringLiteral(" · ") + m_row.remark;
        }
        // A long name first gets smaller, and only then shorter.
        const qreal natural = art::widthOf(pixelFont(Face::Display, pixels), name);
        pixels = std::max(pixels * std::min(1.0, 0.94 * text.width() / natural), std::min<qreal>(pixels, em(0.85)));
        write(text, name, pixels, ink, m_row.faded && !twoLines);
    }

    void paintStamps(const QRectF &area)
    {
        const qreal size = std::min(area.height(), area.width() / m_row.marksToLose);
        for (int mark = 0; mark < m_row.marksToLose; ++mark) {
            const QRectF box = placed({area.left() + (mark * size), area.center().y() - (size / 2), size, size});
            const QRectF ring = box.adjusted(size * 0.14, size * 0.14, -size * 0.14, -size * 0.14);
            m_painter.setPen(QPen(m_theme.line, std::max(1.0, size * 0.04)));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(ring);
            if (mark < m_row.score)
                art::drawStamp(m_painter, box, m_theme.redInk, (m_row.seat * 5) + mark);
        }
    }

    void paintFigure(const QRectF &area)
    {
        const qreal size = std::min(area.height(), area.width() / 2);
        const QRectF figure(area.left(), area.center().y() - (size / 2), size, size);
        write(placed(figure), m_row.score ? words::number(*m_row.score) : QStringLiteral("?"), size * 0.7, m_theme.ink);
        const QRectF stamp =
            figure.translated(size * 0.8, 0).adjusted(size * 0.15, size * 0.15, -size * 0.15, -size * 0.15);
        const QColor ink = m_row.score > 0 ? m_theme.redInk : m_theme.line;
        art::drawStamp(m_painter, placed(stamp), m_row.discreet ? m_theme.muted : ink, m_row.seat);
    }

    QPainter &m_painter;
    const NameTag &m_tag;
    const Theme &m_theme;
    const StandingRow &m_row;
    qreal m_unit;
};

} // namespace

NameTag::NameTag()
    : PlayerTile({}, {})
{
    setAttribute(Qt::WA_Hover);
}

void NameTag::setRow(const StandingRow &row, const QKeySequence &badge)
{
    if (m_row == row && m_badge == badge)
        return;
    m_row = row;
    m_badge = badge;
    setObjectName(QStringLiteral("seat%1").arg(row.seat + 1));
    setLabel(row.name);
    setAccessibleName(row.marksToLose > 0 ? spokenRow(row) : row.name);
    // A tooltip would outlast the cover of a private page.
    setToolTip(hasMenu() ? words::plainToolTip(accessibleName()) : QString());
    update();
}

QRect NameTag::dotsBox() const
{
    const int wide = hasMenu() ? std::max(em(1.1), qRound(lineHeight() * 0.4)) : 0;
    return {width() - wide - qRound(lineHeight() * 0.08), 0, wide, height()};
}

void NameTag::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    RowPainter(painter, *this, lineHeight()).paint(m_badge, dotsBox().width());
    paintDots(painter, Theme::of(palette()).muted);
}

} // namespace goodcard::goodboy
