#include "core/bestcard/Prepare.h"

#include "core/bestcard/Dealing.h"

namespace goodcard::bestcard {

void prepare(const State &state, Stamped<Move> &stamped, const QDateTime &now, Dice &dice)
{
    stamped.at = now;
    const Rules &rules = state.rules;
    if (auto *start = std::get_if<StartRound>(&stamped.move)) {
        if (rules.appDeals && !start->deal)
            start->deal = dealCards(state.play.playing(), dice);
        if (rules.bestColour && (rules.appDeals || rules.drawColours) && !start->green && start->colours.isEmpty()) {
            start->colours = drawColours(state.play.playing(), dice);
            start->green = greenSeat(start->colours);
        }
    }
    // Whatever the sender claims: a refusal would tell them where the card is not.
    auto *reveal = std::get_if<Reveal>(&stamped.move);
    if (reveal && state.play.round && state.play.round->start.deal)
        reveal->bestCard = state.play.round->start.deal->bestCard();
}

} // namespace goodcard::bestcard
