#pragma once

#include "core/table/TableState.h"
#include "ui/bestcard/Tile.h"

namespace goodcard::bestcard {

/// During a round: the card's back or the votes for that place, the colour, the looks, any claim and the ballot.
TileFace openFace(const TableState &state, Choice place);
/// After one: the card that lay there, who had noted it, and the points with their reasons.
TileFace revealedFace(const TableState &state, const RoundView &round, Choice place);

/// The ballots that the table may see now: those being cast if they are open, else those of the vote just closed.
BySeat<Choice> visibleBallots(const OpenRoundView &round);

} // namespace goodcard::bestcard
