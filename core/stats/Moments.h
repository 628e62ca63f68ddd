#pragma once

#include "core/stats/Recap.h"

namespace goodcard {

/// Takes a party's finished matches, oldest first, each with the player in each seat. Of equal moments it keeps the
/// first.
class MomentFinder {
public:
    void add(const goodboy::PublicView &table, const QList<int> &players);
    void add(const bestcard::PublicView &table, const QList<int> &players);

    QList<Moment> moments() const;

private:
    struct Quoted {
        Moment moment;
        bool putOut = false;
    };

    std::optional<Moment> m_vote;
    std::optional<Moment> m_bluff;
    QList<Quoted> m_quotes;
};

} // namespace goodcard
