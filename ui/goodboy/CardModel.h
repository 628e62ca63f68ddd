#pragma once

#include "core/goodboy/Views.h"

#include <QAbstractListModel>

namespace goodcard::goodboy {

/// One line of the card, with no more than its audience may know.
struct CardRow {
    Seat seat = 0;
    QString name; ///< Empty until the finale comes to this line.
    std::optional<int> marks; ///< Absent where they are masked.
    int marksToLose = 3;
    int rank = 0; ///< Zero while the match runs.
    QString remark; ///< Public, such as "has left".
    bool handler = false;
    bool winner = false;
    bool faded = false; ///< Out, or gone.
    bool discreet = false; ///< A figure in place of stamps, so that from across the room all lines look alike.
    bool pickable = false;
    bool operator==(const CardRow &) const = default;
};

using CardRows = QList<CardRow>;

/// In seat order. Without a card in the view, all X's are masked.
CardRows tableRows(const PublicView &view);
CardRows privateRows(const SeatView &view);
/// Best first, with those that the finale has not told by `step` left blank.
CardRows resultRows(const PublicView &view, int step);

class CardModel : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int rowRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;
    void setRows(const CardRows &rows);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    static QString spoken(const CardRow &row);

    CardRows m_rows;
};

} // namespace goodcard::goodboy
