#pragma once

#include "core/stats/Ranking.h"

#include <QAbstractListModel>

namespace goodcard {

/// The players of a hall of fame, best first by one measure.
class FameModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role {
        IdRole = Qt::UserRole,
        RankRole,
        FigureRole, ///< "7" or "58%".
        IsRateRole,
        FeatRole, ///< "Won 7 of 12 matches".
        ShareRole, ///< Their figure over the leader's, from 0 to 1.
    };
    using QAbstractListModel::QAbstractListModel;

    void rank(const HallOfFame &hall, Measure measure, std::optional<GameKind> game);
    const FameEntry &entry(int row) const { return m_hall.players.at(m_placings.at(row).entry); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    HallOfFame m_hall;
    Measure m_measure = Measure::Wins;
    std::optional<GameKind> m_game;
    QList<Placing> m_placings;
};

} // namespace goodcard
