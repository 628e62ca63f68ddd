#include "ui/bestcard/ScoreView.h"

#include "ui/bestcard/Overrule.h"
#include "ui/common/Lines.h"
#include "ui/common/PlayerMenu.h"
#include "ui/common/Widgets.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace goodcard::bestcard {

namespace {

/// Qt's own would measure a name's emoji anew for each paint.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        const QString name = std::exchange(cell.text, {});
        cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
        painter->save();
        painter->setFont(cell.font);
        painter->setPen(cell.palette.text().color());
        art::drawLine(*painter, cell.rect.adjusted(margin, 0, -margin, 0), cell.displayAlignment, name);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {qCeil(art::widthOf(index.data(Qt::FontRole).value<QFont>(), index.data().toString())) + (2 * margin),
                em(2)};
    }

private:
    static constexpr int margin = 3;
};

} // namespace

ScoreView::ScoreView(Table &table)
    : m_table(table)
    , m_scores(new StandingsModel(table, this))
{
    setObjectName("scores");
    setAccessibleName(tr("scores by round"));
    setModel(m_scores);
    setItemDelegateForColumn(StandingsModel::NameColumn, new NameDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(m_scores, &StandingsModel::modelReset, this, &ScoreView::fitColumns);
    connect(m_scores, &StandingsModel::dataChanged, this, &ScoreView::fitColumns);
    fitColumns();
    onPick(this, [this](const QModelIndex &index) { pick(index); });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (m_scores->roundAt(column))
            pick(m_scores->index(0, column));
    });
}

void ScoreView::pick(const QModelIndex &index)
{
    const RoundView *round = m_scores->roundAt(index.column());
    if (round && m_table.allows(Action::Correct))
        askToCorrectRound(this, m_table, round->number);
    else if (!round && m_table.allows(Action::Rename))
        showPlayerMenu(viewport(), visualRect(index).bottomLeft(), m_table, m_scores->rows()[index.row()].seat);
}

void ScoreView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        fitColumns();
    QTableView::changeEvent(event);
}

void ScoreView::fitColumns()
{
    verticalHeader()->setMinimumSectionSize(em(1.9));
    verticalHeader()->setDefaultSectionSize(em(1.9));
    horizontalHeader()->setMinimumSectionSize(em(2));
    horizontalHeader()->setDefaultSectionSize(em(2));
    // Names take the room that the rounds do not need yet.
    const int rounds = m_scores->columnCount() - StandingsModel::FirstRoundColumn;
    const int leastForNames = std::clamp(sizeHintForColumn(StandingsModel::NameColumn), em(4), em(8.8));
    setColumnWidth(StandingsModel::NameColumn, std::max(em(14.8 - (2 * rounds)), leastForNames));
    setColumnWidth(StandingsModel::TotalColumn, em(3));
}

QSize ScoreView::sizeHint() const
{
    return {em(18), em(12)};
}

} // namespace goodcard::bestcard
