#pragma once

#include <QListView>

namespace goodcard {

/// A list in rows of equal cells that share out the view. A subclass paints them; the keys, the scrolling and what a
/// screen reader hears are the list's.
class CellGrid : public QListView {
    Q_OBJECT
public:
    /// It scrolls before a cell gets smaller than `smallest`.
    CellGrid(QAbstractItemModel *model, QSize smallest, int tallest, QWidget *parent = nullptr);

    virtual void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const = 0;
    void doItemsLayout() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QSize cellSize() const;

    QSize m_smallest;
    int m_tallest;
};

} // namespace goodcard
