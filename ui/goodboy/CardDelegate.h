#pragma once

#include <QAbstractItemDelegate>

namespace goodcard::goodboy {

/// Paints a CardRow: the dog beside the Handler, a bone with the name, and the X's in ink.
class CardDelegate : public QAbstractItemDelegate {
    Q_OBJECT
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// The grid size of the view.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace goodcard::goodboy
