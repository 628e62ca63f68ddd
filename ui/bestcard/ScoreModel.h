#pragma once

#include "core/bestcard/Views.h"

#include <QAbstractTableModel>

namespace goodcard::bestcard {

/// A row for each player. After the name and the total come the rounds, latest first so that it needs no scrolling,
/// and last what the host adjusted.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, TotalColumn, FirstRoundColumn };
    using QAbstractTableModel::QAbstractTableModel;

    void setView(const PublicView &view);
    /// Null for the other columns.
    const RoundView *roundAt(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(Seat seat, int column) const;
    QString explanationAt(Seat seat, int column) const;

    Standings m_standings;
    QList<RoundView> m_rounds;
    QList<AdjustmentView> m_adjustments;
};

} // namespace goodcard::bestcard
