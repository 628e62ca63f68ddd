#include "core/bestcard/Dealing.h"

namespace goodcard::bestcard {

namespace {

/// Takes one off the pile for each seated player.
template <class T> BySeat<T> handOut(QList<T> &pile, const QList<bool> &seated)
{
    BySeat<T> hands;
    for (const bool here : seated)
        hands.append(here ? std::optional(pile.takeLast()) : std::nullopt);
    return hands;
}

template <class T> bool coversSeats(const BySeat<T> &hands, const QList<bool> &seated)
{
    return std::ranges::equal(hands, seated,
                              [](const std::optional<T> &hand, bool here) { return bool(hand) == here; });
}

template <class T> QList<T> gathered(const BySeat<T> &hands, QList<T> pile = {})
{
    for (const std::optional<T> &hand : hands) {
        if (hand)
            pile.append(*hand);
    }
    std::sort(pile.begin(), pile.end());
    return pile;
}

} // namespace

Deal dealCards(const QList<bool> &seated, Dice &dice)
{
    QList<Card> pile;
    for (int card = 0; card < prettyGoodCards; ++card)
        pile.append(Card(card));
    dice.shuffle(pile);

    Deal deal;
    deal.noted = handOut(pile, seated);
    pile = gathered(deal.noted, {Card::Best});
    dice.shuffle(pile);
    deal.held = handOut(pile, seated);
    deal.centre = pile.first();
    return deal;
}

BySeat<Colour> drawColours(const QList<bool> &seated, Dice &dice)
{
    QList<Colour> pile(colourDeck.begin(), colourDeck.end());
    dice.shuffle(pile);
    return handOut(pile, seated);
}

bool isPossibleDeal(const Deal &deal, const QList<bool> &seated)
{
    if (!coversSeats(deal.noted, seated) || !coversSeats(deal.held, seated))
        return false;
    const QList<Card> shuffled = gathered(deal.noted, {Card::Best});
    return std::adjacent_find(shuffled.begin(), shuffled.end()) == shuffled.end()
        && shuffled == gathered(deal.held, {deal.centre});
}

bool isPossibleDraw(const BySeat<Colour> &colours, const QList<bool> &seated)
{
    return coversSeats(colours, seated) && std::ranges::includes(colourDeck, gathered(colours));
}

std::optional<Seat> greenSeat(const BySeat<Colour> &colours)
{
    const qsizetype seat = colours.indexOf(std::optional(Colour::Green));
    return seat < 0 ? std::nullopt : std::optional(Seat(seat));
}

} // namespace goodcard::bestcard
