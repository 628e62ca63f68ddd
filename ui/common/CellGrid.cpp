#include "ui/common/CellGrid.h"

#include "ui/common/Theme.h"

#include <QAbstractItemDelegate>
#include <QPainter>

namespace goodcard {

namespace {

class CellDelegate : public QAbstractItemDelegate {
public:
    explicit CellDelegate(CellGrid *grid)
        : QAbstractItemDelegate(grid)
        , m_grid(grid)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return m_grid->gridSize(); }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_grid->paintCell(*painter, option, index);
        painter->restore();
    }

private:
    const CellGrid *m_grid;
};

} // namespace

QSize CellLimits::cellIn(QSize room, int count) const
{
    count = std::max(1, count);
    const QSize least(em(smallest.width()), em(smallest.height()));
    const int most = std::max(1, room.width() / least.width());
    const auto cellFor = [&](int rows) {
        return QSize(std::max(1, room.width() / ((count + rows - 1) / rows)),
                     std::min(room.height() / rows, em(tallest)));
    };
    const auto fittedHeight = [&](int rows) { return least.scaled(cellFor(rows), Qt::KeepAspectRatio).height(); };

    int rows = (count + most - 1) / most;
    for (int tried = rows + 1; tried <= count; ++tried)
        rows = fittedHeight(tried) > fittedHeight(rows) ? tried : rows;
    return cellFor(rows).expandedTo({1, least.height()});
}

CellGrid::CellGrid(QAbstractItemModel *model, CellLimits limits, QWidget *parent)
    : QListView(parent)
    , m_limits(limits)
{
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(limits.smallest.width() * 2), em(limits.smallest.height()));
    viewport()->setAutoFillBackground(false);
    setItemDelegate(new CellDelegate(this));
    QListView::setModel(model);
}

QSize CellGrid::cellSize() const
{
    // The list keeps room for a scroll bar whether it shows one or not.
    const QSize room = maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2, 2);
    return m_limits.cellIn(room, model() ? model()->rowCount() : 0);
}

void CellGrid::doItemsLayout()
{
    setGridSize(cellSize());
    QListView::doItemsLayout();
}

void CellGrid::resizeEvent(QResizeEvent *event)
{
    setGridSize(cellSize());
    QListView::resizeEvent(event);
}

} // namespace goodcard
