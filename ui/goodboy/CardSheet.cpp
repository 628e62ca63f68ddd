#include "ui/goodboy/CardSheet.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"

#include <QKeyEvent>
#include <QPainter>

namespace goodcard::goodboy {

namespace {

/// A line is at least this many times as wide as it is high, and is centred in a higher cell.
constexpr qreal leastAspect = 5.5;

/// Works from left to right, in shares of the line's height, and mirrors at the last moment.
class RowPainter {
public:
    RowPainter(QPainter &painter, const QStyleOptionViewItem &option, StandingRow row)
        : m_painter(painter)
        , m_option(option)
        , m_theme(Theme::of(option.palette))
        , m_row(std::move(row))
        , m_unit(std::min<qreal>(option.rect.height(), option.rect.width() / leastAspect))
    {
    }

    void paint()
    {
        QRectF line(0, 0, m_option.rect.width() - (m_unit * 0.16), m_unit * 0.9);
        line.moveCenter(QRectF(m_option.rect).center());
        paintFrame(line);
        QRectF badge = line.adjusted(m_unit * 0.06, m_unit * 0.04, 0, -m_unit * 0.04);
        badge.setWidth(badge.height());
        QRectF marks = line.adjusted(0, m_unit * 0.1, -m_unit * 0.14, -m_unit * 0.1);
        const int boxes = m_row.discreet ? 2 : std::max(m_row.marksToLose, 2);
        marks.setLeft(marks.right() - std::min(marks.height() * boxes, line.width() * 0.36));
        QRectF tag = marks;
        tag.setLeft(m_row.discreet ? badge.left() : badge.right() + (m_unit * 0.08));
        tag.setRight(marks.left() - (m_unit * 0.14));
        if (!m_row.discreet)
            paintBadge(placed(badge));
        // Where the X's are hidden anyway, a remark takes their place and leaves the tag to the name.
        QString aside;
        if (!m_row.score && !m_row.discreet)
            aside.swap(m_row.remark);
        paintTag(placed(tag));
        if (!aside.isEmpty())
            write(placed(marks), aside, em(0.72), m_theme.muted);
        else if (m_row.discreet || marks.width() / m_row.marksToLose < em(0.8))
            paintFigure(marks);
        else
            paintStamps(marks);
    }

private:
    QRectF placed(QRectF box) const
    {
        if (m_option.direction == Qt::RightToLeft)
            box.moveLeft((2 * QRectF(m_option.rect).center().x()) - box.right());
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
        const bool focused = m_option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const bool hovered = m_row.pickable && m_option.state.testFlag(QStyle::State_MouseOver);
        const bool singledOut = m_row.handler || m_row.winner;
        if (!focused && !hovered && !singledOut)
            return;
        m_painter.setPen(focused ? QPen(m_theme.ink, 2) : QPen(singledOut ? m_theme.redInk : m_theme.line, 2));
        m_painter.setBrush(m_theme.background);
        m_painter.drawRoundedRect(line, m_unit * 0.25, m_unit * 0.25);
    }

    void paintBadge(const QRectF &box)
    {
        const qreal inset = box.width() * 0.28;
        if (m_row.handler || m_row.winner)
            art::draw(m_painter, box, art::dog(m_row.winner ? art::Mood::Winner : art::Mood::Sly));
        else if (m_row.rank > 0)
            write(box, words::number(m_row.rank), m_unit * 0.42, m_theme.muted);
        else
            art::draw(m_painter, box.adjusted(inset, inset, -inset, -inset), "marks/paw", m_theme.line);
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
            if (!m_row.score)
                write(box, QStringLiteral("?"), size * 0.42, m_theme.muted);
            else if (mark < *m_row.score)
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
    const QStyleOptionViewItem &m_option;
    const Theme &m_theme;
    StandingRow m_row;
    qreal m_unit;
};

} // namespace

CardSheet::CardSheet(Table &table, std::optional<Seat> reader)
    : CellGrid(new StandingsModel(table, nullptr, reader), {em(1.7 * leastAspect), em(1.7)}, em(9))
{
    model()->setParent(this);
    setObjectName("card");
    setAccessibleName(tr("The card"));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(em(14), em(8));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &CardSheet::clicked, this, &CardSheet::pick);
}

void CardSheet::paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    RowPainter(painter, option, rows().at(index.row())).paint();
}

void CardSheet::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(currentIndex());
    else
        CellGrid::keyPressEvent(event);
}

void CardSheet::pick(const QModelIndex &index)
{
    if (const StandingRow row = rows().value(index.row()); row.pickable)
        emit picked(row.seat);
}

} // namespace goodcard::goodboy
