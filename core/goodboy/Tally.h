#pragma once

#include "core/goodboy/State.h"

namespace goodcard::goodboy {

/// What the ledger adds up to, with its facts in order.
struct Tally {
    QList<int> marks;
    QList<int> catches; ///< Only those that gave an X.
    QList<bool> present;
    QList<bool> left;
    Seat handler = 0;
    std::optional<Seat> survivor;
    QDateTime survivedAt;
    QList<Event> events;
    QList<Fact> withdrawn;
};

Tally tally(const State &state);

} // namespace goodcard::goodboy
