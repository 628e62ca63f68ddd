#pragma once

#include "core/goodboy/Tally.h"

// The rules of a telling, and what its steps add up to. Only for a state that has been `told`, but for `startTelling`.
namespace goodcard::goodboy {

Objection startTelling(State &state, const QDateTime &at);
Objection tell(State &state, const Tell &move);
Objection untell(State &state, const Untell &move);
Objection retell(State &state, const Retell &move);

/// The X's of the steps alone, with an event for each step in the order in which they were told.
Tally countSteps(const State &state);

/// The entries that no step stands for, and for each step the entry that it does stand for, if any.
struct Pairing {
    QList<Fact> untold;
    QList<std::optional<Fact>> byStep;
};
Pairing pairUp(const QList<Event> &steps, const QList<Fact> &entries);

} // namespace goodcard::goodboy
