#pragma once

#include "core/bestcard/State.h"
#include "core/common/Dice.h"
#include "core/common/MoveJson.h"

namespace goodcard::bestcard {

/// Fills in what a live move leaves to the app: its time, the deal and the colours.
void prepare(const State &state, Stamped<Move> &stamped, const QDateTime &now, Dice &dice);

} // namespace goodcard::bestcard
