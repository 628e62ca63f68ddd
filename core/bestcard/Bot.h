#pragma once

#include "core/bestcard/Talk.h"
#include "core/bestcard/Views.h"
#include "core/common/Dice.h"

// How a bot plays a dealt round. It is handed its own seat's view and what was said aloud, and can know no more.
namespace goodcard::bestcard::bot {

/// What it holds or, if that is the best card, a lie.
Card claim(const SeatView &view, const Talk &talk, Dice &dice);
Choice ballot(const SeatView &view, const Talk &talk, Dice &dice);

struct Claim {
    enum Kind { Truth, OwnNote, Copied, MadeUp };
    Card card = Card::Kite;
    Kind kind = Truth;
};

/// What the bots' one opponent can say that they hold: each of the lies that a bot might tell, after the truth.
QList<Claim> claimsOpenTo(const SeatView &view, const Talk &talk);

} // namespace goodcard::bestcard::bot
