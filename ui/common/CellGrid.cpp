#include "ui/common/CellGrid.h"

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

CellGrid::CellGrid(QAbstractItemModel *model, QSize smallest, int tallest, QWidget *parent)
    : QListView(parent)
    , m_smallest(smallest)
    , m_tallest(tallest)
{
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumSize(smallest.width() * 2, smallest.height());
    viewport()->setAutoFillBackground(false);
    setItemDelegate(new CellDelegate(this));
    QListView::setModel(model);
}

QSize CellGrid::cellSize() const
{
    // The list keeps room for a scroll bar whether it shows one or not.
    const QSize room = maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2, 2);
    const int count = std::max(1, model() ? model()->rowCount() : 0);
    const int most = std::max(1, room.width() / m_smallest.width());
    const auto cellFor = [&](int rows) {
        return QSize(std::max(1, room.width() / ((count + rows - 1) / rows)),
                     std::min(room.height() / rows, m_tallest));
    };
    int rows = (count + most - 1) / most;
    const auto fittedHeight = [&](int tried) {
        return m_smallest.scaled(cellFor(tried), Qt::KeepAspectRatio).height();
    };
    for (int tried = rows + 1; tried <= count; ++tried)
        rows = fittedHeight(tried) > fittedHeight(rows) ? tried : rows;
    return cellFor(rows).expandedTo({1, m_smallest.height()});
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
