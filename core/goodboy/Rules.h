#pragma once

#include "core/goodboy/State.h"

#include <tl/expected.hpp>

namespace goodcard::goodboy {

tl::expected<State, Refusal> start(const Setup &setup);

/// `at` is when the move happened, or null if the file does not say.
tl::expected<State, Refusal> apply(const State &state, const Move &move, const QDateTime &at);

} // namespace goodcard::goodboy
