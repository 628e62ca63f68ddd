#pragma once

#include <QListView>

namespace goodcard {

/// How a grid's cells may be, in lines of text.
struct CellLimits {
    QSizeF smallest; ///< It scrolls before a cell gets smaller.
    qreal tallest = 0;

    /// The size at which `count` equal cells fill `room` best.
    QSize cellIn(QSize room, int count) const;
};

/// A list in rows of equal cells that share out the view. A subclass paints them; the keys, the scrolling and what a
/// screen reader hears are the list's.
class CellGrid : public QListView {
    Q_OBJECT
public:
    CellGrid(QAbstractItemModel *model, CellLimits limits, QWidget *parent = nullptr);

    virtual void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const = 0;
    void doItemsLayout() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QSize cellSize() const;

    CellLimits m_limits;
};

} // namespace goodcard
