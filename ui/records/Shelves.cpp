#include "ui/records/Shelves.h"

#include <QAbstractItemDelegate>
#include <QPainter>

namespace goodcard {

namespace {

class CellDelegate : public QAbstractItemDelegate {
public:
    explicit CellDelegate(Shelves *shelves)
        : QAbstractItemDelegate(shelves)
        , m_shelves(shelves)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return m_shelves->gridSize(); }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_shelves->paintCell(*painter, option.rect, index);
        painter->restore();
    }

private:
    const Shelves *m_shelves;
};

} // namespace

Shelves::Shelves(QAbstractItemModel *model, QSize smallest, int tallest, QWidget *parent)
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

QSize Shelves::cellSize() const
{
    // The list keeps room for a scroll bar whether it shows one or not.
    const QSize room = maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2, 2);
    const int count = std::max(1, model() ? model()->rowCount() : 0);
    const int most = std::max(1, room.width() / m_smallest.width());
    const auto cellFor = [&](int rows) {
        return QSize(std::max(1, room.width() / ((count + rows - 1) / rows)),
                     std::min(room.height() / rows, m_tallest));
    };
    const auto fittedHeight = [&](int rows) { return m_smallest.scaled(cellFor(rows), Qt::KeepAspectRatio).height(); };
    int rows = (count + most - 1) / most;
    while (rows < count && fittedHeight(rows + 1) > fittedHeight(rows))
        ++rows;
    return cellFor(rows).expandedTo({1, m_smallest.height()});
}

void Shelves::doItemsLayout()
{
    setGridSize(cellSize());
    QListView::doItemsLayout();
}

void Shelves::resizeEvent(QResizeEvent *event)
{
    setGridSize(cellSize());
    QListView::resizeEvent(event);
}

} // namespace goodcard
