#pragma once

#include "core/common/Roster.h"

#include <algorithm>

namespace goodcard {

/// One player's line in either game. Lists of them are in seat order unless they say otherwise.
struct Standing {
    Seat seat = 0;
    QString name; ///< Already told apart from a namesake.
    int score = 0; ///< Points, or X's.
    int rank = 1; ///< Equals share one.
    bool winner = false;
    bool out = false;
    bool left = false;
    bool operator==(const Standing &) const = default;
};

using Standings = QList<Standing>;

/// Fills in ranks and winners. A lower `key` is better; whoever left comes last and cannot win.
template <class Key> void assignRanks(Standings &standings, bool over, Key key)
{
    for (Standing &standing : standings) {
        const auto isAhead = [&](const Standing &other) {
            return std::pair(other.left, key(other)) < std::pair(standing.left, key(standing));
        };
        standing.rank = 1 + int(std::count_if(standings.cbegin(), standings.cend(), isAhead));
        standing.winner = over && standing.rank == 1 && !standing.left;
    }
}

/// Best first, equals in seat order.
inline Standings byRank(Standings standings)
{
    std::stable_sort(standings.begin(), standings.end(),
                     [](const Standing &a, const Standing &b) { return a.rank < b.rank; });
    return standings;
}

inline QStringList winnerNames(const Standings &standings)
{
    QStringList names;
    for (const Standing &standing : standings) {
        if (standing.winner)
            names.append(standing.name);
    }
    return names;
}

} // namespace goodcard
