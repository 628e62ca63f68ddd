#include "core/bestcard/Bot.h"

namespace goodcard::bestcard::bot {

namespace {

/// A pretty good card that this player has neither seen nor heard of. The same for the same round.
Card madeUpCard(const SeatView &view, const Talk &talk)
{
    const BySeat<Card> known = talk.claims + talk.vouches + BySeat<Card>{view.noted, view.held};
    auto card = Card(view.table.round->serial * 7 % prettyGoodCards);
    while (known.contains(std::optional(card)))
        card = Card((int(card) + 1) % prettyGoodCards);
    return card;
}

} // namespace

QList<Claim> claimsOpenTo(const SeatView &view, const Talk &talk)
{
    QList<Claim> claims;
    const auto isNew = [&](const std::optional<Card> &card) {
        return card && card != Card::Best && std::ranges::find(claims, *card, &Claim::card) == claims.end();
    };
    if (isNew(view.held))
        claims.append({*view.held, Claim::Truth});
    if (isNew(view.noted))
        claims.append({*view.noted, Claim::OwnNote});
    if (const auto copied = std::ranges::find_if(talk.claims, isNew); copied != talk.claims.end())
        claims.append({**copied, Claim::Copied});
    claims.append({madeUpCard(view, talk), Claim::MadeUp});
    return claims;
}

Card claim(const SeatView &view, const Talk &talk, Dice &dice)
{
    if (view.held != Card::Best)
        return *view.held;
    // Its noted card is the one lie that holds, if that card lies in the centre.
    if (!talk.claims.contains(view.noted))
        return *view.noted;
    BySeat<Card> others = talk.claims;
    others.removeIf([&](const std::optional<Card> &card) { return !card || card == view.noted; });
    return others.isEmpty() || dice.roll(3) == 0 ? madeUpCard(view, talk) : *others.at(dice.roll(int(others.size())));
}

Choice ballot(const SeatView &view, const Talk &talk, Dice &dice)
{
    const BySeat<Choice> &split = view.table.round->closedBallots;
    const auto players = int(view.table.playing().count(true));
    QList<Choice> places = view.choices;
    places.removeIf([](Choice choice) { return !choice.isPlace(); });
    // After a split vote, the bots close ranks behind the first of the places with most votes.
    if (!split.isEmpty())
        return std::ranges::max(places, {}, [&](Choice place) { return split.count(std::optional(place)); });

    dice.shuffle(places);
    const auto unlikeliness = [&](Choice place) {
        const bool isPlayer = place.kind == Choice::Player;
        // An honest player seldom gets their own card back.
        const bool vouchesForSelf = isPlayer && talk.claims.value(place.seat) == talk.vouches.value(place.seat);
        return std::tuple(talk.contradictions(place, players), isPlayer, !vouchesForSelf);
    };
    return std::ranges::min(places, {}, unlikeliness);
}

} // namespace goodcard::bestcard::bot
