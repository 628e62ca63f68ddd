#pragma once

#include "core/common/Dice.h"
#include "core/common/MoveJson.h"
#include "core/goodboy/State.h"

namespace goodcard::goodboy {

/// Fills in what a live move leaves to the app: its time, and whether a look showed the card.
void prepare(const State &state, Stamped<Move> &stamped, const QDateTime &now, Dice &dice);
/// What a live move is refused for beyond the rules, which have no clock.
Objection checkLive(const State &state, const Move &move, const QDateTime &now);

} // namespace goodcard::goodboy
