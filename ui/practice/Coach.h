#pragma once

#include "core/table/TableState.h"

namespace goodcard {

/// The rounds of the practice game whose deals are chosen to teach.
inline constexpr int teachingRounds = 3;

/// What to do or to notice now in the practice game. The coach knows what the learner knows, and no more.
QString coachLine(const TableState &state, const bestcard::SeatView &hand);

} // namespace goodcard
