#pragma once

#include "core/goodboy/Tally.h"

namespace goodcard::goodboy {

/// Counts `facts`, which are in order of time, by following the card. Stored matches depend on every choice that this
/// makes, so none may change: docs/reference/match-file.md has them.
Tally followCard(const State &state, const QList<Fact> &facts);

} // namespace goodcard::goodboy
