#include "ui/bestcard/ScoreView.h"

#include "ui/common/Theme.h"

#include <QHeaderView>

namespace goodcard::bestcard {

ScoreView::ScoreView(Table &table)
    : m_scores(new StandingsModel(table, this))
{
    setObjectName("scores");
    setAccessibleName(tr("scores by round"));
    setModel(m_scores);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(em(2.3));
    horizontalHeader()->setMinimumSectionSize(em(2));
    horizontalHeader()->setDefaultSectionSize(em(2));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    connect(m_scores, &StandingsModel::modelReset, this, &ScoreView::fitColumns);
    connect(m_scores, &StandingsModel::dataChanged, this, &ScoreView::fitColumns);
    fitColumns();
    connect(this, &ScoreView::activated, this, [this](const QModelIndex &index) {
        if (const RoundView *round = m_scores->roundAt(index.column()))
            emit roundActivated(round->number);
    });
}

void ScoreView::fitColumns()
{
    // Names take the room that the rounds do not need yet.
    const int rounds = m_scores->columnCount() - StandingsModel::FirstRoundColumn;
    const int leastForNames = std::clamp(sizeHintForColumn(StandingsModel::NameColumn), em(4), em(7));
    setColumnWidth(StandingsModel::NameColumn, std::max(em(14.8 - (2 * rounds)), leastForNames));
    setColumnWidth(StandingsModel::TotalColumn, em(3));
}

QSize ScoreView::sizeHint() const
{
    return {em(18), em(12)};
}

} // namespace goodcard::bestcard
