#pragma once

#include "core/stats/Recap.h"

#include <QMap>

namespace goodcard {

/// Takes a party's finished matches, each with the player in each seat, and hands out its awards.
class AwardCounter {
public:
    void add(const goodboy::PublicView &table, const QList<int> &players);
    void add(const bestcard::PublicView &table, const QList<int> &players);

    /// Fills in each player's ballots and rivals.
    void describe(QList<PartyPlayer> &players) const;
    /// Each goes to all who have the best figure for it. The players must have been described.
    QList<Award> awards(const QList<PartyPlayer> &players) const;

private:
    /// Their catches of each other, or 0 unless each has made one.
    int traded(int one, int other) const;
    Award archRivals() const;

    QMap<std::pair<int, int>, int> m_catches; ///< By catcher and victim.
    QMap<int, int> m_comebacks; ///< The most points by which a winner had trailed.
    QMap<int, int> m_ballots;
    QMap<int, int> m_rightBallots;
};

} // namespace goodcard
