#pragma once

#include "core/table/Table.h"

#include <QAbstractTableModel>

namespace goodcard {

/// One player's line, with no more than its audience may know.
struct StandingRow {
    Seat seat = 0;
    QString name;
    std::optional<int> score; ///< Absent where it is masked.
    int marksToLose = 0; ///< Zero in best card!
    int rank = 0; ///< Zero while a Good Boy! match runs.
    QString remark; ///< Public, such as "has left".
    bool handler = false;
    bool winner = false;
    bool faded = false; ///< Out, or gone.
    bool discreet = false; ///< A figure in place of stamps, so that from across the room all lines look alike.
    bool pickable = false;

    bool operator==(const StandingRow &) const = default;
};
using StandingRows = QList<StandingRow>;

/// The lines of either game, as far as they have been told: in seat order, but best first on a finished card. With a
/// `reader`, it is the card as that player may read it on their own page.
StandingRows standingRows(const Table &table, std::optional<Seat> reader = {});
/// A line of the card, for a screen reader.
QString spokenRow(const StandingRow &row);

/// The scores of best card!
/// After the name and the total come the rounds, latest first so that they need no scrolling, and then the adjustments.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, TotalColumn, FirstRoundColumn };

    StandingsModel(Table &table, QObject *parent);

    const StandingRows &rows() const { return m_rows; }
    /// Null for the other columns.
    const bestcard::RoundView *roundAt(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow();
    QString textAt(const StandingRow &row, int column) const;
    QString explanationAt(const StandingRow &row, int column) const;

    Table &m_table;
    StandingRows m_rows;
    QList<bestcard::RoundView> m_rounds;
    QList<bestcard::AdjustmentView> m_adjustments;
};

} // namespace goodcard
