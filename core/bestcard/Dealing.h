#pragma once

#include "core/bestcard/Cards.h"
#include "core/common/Dice.h"

namespace goodcard::bestcard {

/// Both draws of a round: a noted card each, then those and the best card shuffled and dealt.
Deal dealCards(const QList<bool> &seated, Dice &dice);
BySeat<Colour> drawColours(const QList<bool> &seated, Dice &dice);

bool isPossibleDeal(const Deal &deal, const QList<bool> &seated);
bool isPossibleDraw(const BySeat<Colour> &colours, const QList<bool> &seated);
std::optional<Seat> greenSeat(const BySeat<Colour> &colours);

} // namespace goodcard::bestcard
