#include "ui/goodboy/CardSheet.h"

#include "core/common/Text.h"
#include "ui/common/CellGrid.h"
#include "ui/common/Desk.h"
#include "ui/common/Widgets.h"
#include "ui/goodboy/NameTag.h"

#include <QStyle>

namespace goodcard::goodboy {

namespace {

constexpr int groupSize = 9;
constexpr CellLimits limits{{1.7 * NameTag::leastAspect, 1.7}, 7};

} // namespace

CardSheet::CardSheet(const StandingRows &rows)
    : m_otherGroups(makeAction(this, "otherNames", tr("Other names"), Qt::Key_0, [this] { openGroup({}); }))
{
    setObjectName("card");
    setAccessibleName(Text::tr("The card"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(14), em(6));
    setWidget(new QWidget);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setRows(rows);
}

CardSheet::CardSheet(Table &table, std::optional<Seat> reader)
    : CardSheet(StandingRows())
{
    m_table = reader ? nullptr : &table;
    const auto follow = [this, &table, reader] {
        if (const StandingRows rows = standingRows(table, reader); rows != m_rows)
            setRows(rows);
    };
    follow();
    connect(&table, reader ? &Table::seatViewsChanged : &Table::stateChanged, this, follow);
}

void CardSheet::dropKeys()
{
    m_hasKeys = false;
    openGroup({});
}

void CardSheet::setRows(const StandingRows &rows)
{
    m_rows = rows;
    while (m_tags.size() > rows.size())
        discard(m_tags.takeLast());
    while (m_tags.size() < rows.size()) {
        auto *tag = new NameTag;
        tag->setParent(widget());
        tag->show();
        connect(tag, &NameTag::picked, this, [this, tag] {
            openGroup({});
            emit picked(tag->row().seat);
        });
        m_tags.append(tag);
    }
    while (rows.size() > groupSize && m_groupKeys.size() * groupSize < rows.size()) {
        const int group = int(m_groupKeys.size());
        m_groupKeys.append(makeAction(this, QStringLiteral("group%1").arg(group + 1),
                                      tr("Group %1 of the names").arg(group + 1), numberKey(group),
                                      [this, group] { openGroup(group); }));
    }
    openGroup({});
    arrange();
}

void CardSheet::openGroup(std::optional<int> group)
{
    const bool asksForGroup = m_hasKeys && m_rows.size() > groupSize && !group;
    m_otherGroups->setEnabled(group.has_value());
    for (qsizetype index = 0; index < m_groupKeys.size(); ++index) {
        const StandingRows members = m_rows.mid(index * groupSize, groupSize);
        m_groupKeys[index]->setEnabled(asksForGroup && std::ranges::any_of(members, &StandingRow::pickable));
    }

    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const StandingRow &row = m_rows[index];
        const bool hasKey = m_hasKeys && !asksForGroup && index / groupSize == group.value_or(0);
        const QKeySequence key = hasKey ? numberKey(index % groupSize) : QKeySequence();
        const QKeySequence badge = asksForGroup ? numberKey(index / groupSize) : key;
        if (m_table)
            m_tags[index]->leadTo(*m_table, row.seat);
        m_tags[index]->setChoice(row.pickable, key);
        m_tags[index]->setRow(row, row.pickable ? badge : QKeySequence());
    }
}

void CardSheet::resizeEvent(QResizeEvent *event)
{
    arrange();
    QScrollArea::resizeEvent(event);
}

void CardSheet::arrange()
{
    const int count = int(m_tags.size());
    const QSize room = viewport()->size();
    const QSize cell = limits.cellIn(room, count);
    const int columns = std::max(1, room.width() / cell.width());
    const int height = (count + columns - 1) / columns * cell.height();
    widget()->resize(room.width(), std::max(height, room.height()));
    for (int index = 0; index < count; ++index) {
        const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
        const QRect box(corner + QPoint(0, (widget()->height() - height) / 2), cell);
        m_tags[index]->setGeometry(QStyle::visualRect(layoutDirection(), widget()->rect(), box));
    }
}

} // namespace goodcard::goodboy
