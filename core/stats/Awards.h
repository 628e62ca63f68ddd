#pragma once

#include "core/stats/Recap.h"

#include <QMap>

namespace goodcard {

/// Takes a party's finished matches, each with the player in each seat, and hands out its awards.
class AwardCounter {
public:
    void add(const goodboy::PublicView &table, const QList<int> &players);
    void add(const bestcard::PublicView &table, const QList<int> &players);

    /// Nobody gets one without the best figure for it. Among equals, it goes to those who have none yet.
    QList<Award> awards(const QList<PartyPlayer> &players) const;

private:
    std::optional<Award> rivals(const QList<Award> &others) const;

    QMap<std::pair<int, int>, int> m_catches; ///< By catcher and victim.
    QMap<int, int> m_comebacks; ///< The most points by which a winner had trailed.
};

} // namespace goodcard
