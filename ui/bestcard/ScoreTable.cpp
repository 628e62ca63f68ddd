#include "ui/bestcard/ScoreTable.h"

#include "ui/common/Theme.h"

#include <QHeaderView>

namespace goodcard::bestcard {

ScoreTable::ScoreTable()
{
    setObjectName("scores");
    setAccessibleName(tr("scores by round"));
    setModel(&m_scores);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(em(2.3));
    horizontalHeader()->setMinimumSectionSize(em(2));
    horizontalHeader()->setDefaultSectionSize(em(2));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    connect(&m_scores, &ScoreModel::modelReset, this, &ScoreTable::fitColumns);
    connect(this, &ScoreTable::activated, this, [this](const QModelIndex &index) {
        if (const RoundView *round = m_scores.roundAt(index.column()))
            emit roundActivated(round->number);
    });
}

void ScoreTable::setView(const PublicView &view)
{
    m_scores.setView(view);
}

void ScoreTable::fitColumns()
{
    // Names take the room that the rounds do not need yet.
    const int rounds = m_scores.columnCount() - ScoreModel::FirstRoundColumn;
    const int leastForNames = std::clamp(sizeHintForColumn(ScoreModel::NameColumn), em(4), em(7));
    setColumnWidth(ScoreModel::NameColumn, std::max(em(14.8 - (2 * rounds)), leastForNames));
    setColumnWidth(ScoreModel::TotalColumn, em(3));
}

QSize ScoreTable::sizeHint() const
{
    return {em(18), em(12)};
}

} // namespace goodcard::bestcard
