#pragma once

#include "core/bestcard/State.h"

#include <tl/expected.hpp>

namespace goodcard::bestcard {

tl::expected<State, Refusal> start(const Setup &setup);

/// `at` is when the move happened, or null if the file does not say.
tl::expected<State, Refusal> apply(const State &state, const Move &move, const QDateTime &at);

/// Whether a play-off would reopen the match.
bool endedInTieAtTarget(const State &state);

/// Whether undo would reopen a round whose dealt cards were shown.
bool undoWouldReopenShownCards(const State &state);

} // namespace goodcard::bestcard
