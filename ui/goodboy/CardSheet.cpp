#include "ui/goodboy/CardSheet.h"

#include "ui/common/Theme.h"
#include "ui/goodboy/CardDelegate.h"

#include <QKeyEvent>

namespace goodcard::goodboy {

CardSheet::CardSheet()
    : m_model(new CardModel(this))
{
    setObjectName("card");
    setAccessibleName(tr("The card"));
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(14), em(8));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &CardSheet::clicked, this, &CardSheet::pick);
}

void CardSheet::setRows(const CardRows &rows)
{
    m_model->setRows(rows);
    fitGrid();
}

void CardSheet::resizeEvent(QResizeEvent *event)
{
    fitGrid();
    QListView::resizeEvent(event);
}

void CardSheet::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void CardSheet::fitGrid()
{
    // QListView wraps as if its scroll bar were showing.
    const int width = maximumViewportSize().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const int count = std::max(1, m_model->rowCount());
    QSize best;
    int bestLineHeight = -1;
    for (int columns = 1; columns <= std::clamp(width / em(11), 1, count); ++columns) {
        const int rows = (count + columns - 1) / columns;
        const QSize cell(width / columns, maximumViewportSize().height() / rows);
        const int lineHeight = std::min(cell.height(), int(cell.width() / CardDelegate::leastAspect));
        if (lineHeight > bestLineHeight) {
            bestLineHeight = lineHeight;
            best = cell.boundedTo({width, lineHeight * 3 / 2});
        }
    }
    setGridSize(best.expandedTo({0, em(1.7)}));
}

void CardSheet::pick(const QModelIndex &index)
{
    if (const auto row = index.data(CardModel::rowRole).value<CardRow>(); row.pickable)
        emit picked(row.seat);
}

} // namespace goodcard::goodboy
