#pragma once

#include "ui/common/RosterModel.h"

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

/// The standings of either game, as far as they have been told: in seat order, but best first on a finished card.
/// After the name and the total come the rounds, latest first so that they need no scrolling, and then the adjustments.
class StandingsModel : public RosterModel {
    Q_OBJECT
public:
    enum Column { NameColumn, TotalColumn, FirstRoundColumn };

    /// With a `reader`, it is the card as that player may read it on their own page.
    StandingsModel(Table &table, QObject *parent, std::optional<Seat> reader = {});

    const StandingRows &rows() const { return m_rows; }
    /// Null for the other columns.
    const bestcard::RoundView *roundAt(int column) const;

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Seat seatAt(int row) const override { return m_rows[row].seat; }
    void follow() override;
    StandingRows readRows() const;
    QString textAt(const StandingRow &row, int column) const;
    QString explanationAt(const StandingRow &row, int column) const;

    std::optional<Seat> m_reader;
    StandingRows m_rows;
    QList<bestcard::RoundView> m_rounds;
    QList<bestcard::AdjustmentView> m_adjustments;
};

} // namespace goodcard
