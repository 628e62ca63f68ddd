#pragma once

#include "core/goodboy/State.h"

namespace goodcard::goodboy {

/// What the ledger or the telling adds up to, with its facts in order.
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

/// Of the entries, also if the match has been told.
Tally tally(const State &state);
/// What the result rests on: the told steps in their true order if there are any, and otherwise the entries.
Tally verdict(const State &state);
/// When play ended. `counted` is the `verdict`.
QDateTime endOf(const State &state, const Tally &counted);
/// When a finished match counts, for its party and the hall of fame. `end` is its `endOf`, which a fix can move.
QDateTime countsAt(const State &state, QDateTime end);
/// A match without a deadline that had no entry for longer than this was no longer being played.
inline constexpr qint64 longestSilenceSeconds = qint64(14) * 86'400;

/// Of those who have left and not come back.
QList<Fact> leavings(const State &state);
/// The event of a told step, which takes `handler` along.
Event follow(Seat &handler, const Fact &step, Event::Effect effect);

} // namespace goodcard::goodboy
