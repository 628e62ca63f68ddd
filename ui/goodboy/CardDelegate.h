#pragma once

#include <QAbstractItemDelegate>

namespace goodcard::goodboy {

/// Paints a CardRow: the dog beside the Handler, a bone with the name, and the X's in ink.
class CardDelegate : public QAbstractItemDelegate {
    Q_OBJECT
public:
    /// A line is at least this many times as wide as it is high, and is centred in a higher cell.
    static constexpr qreal leastAspect = 5.5;

    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// The grid size of the view.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace goodcard::goodboy
