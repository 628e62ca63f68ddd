#include "core/match/Summary.h"

namespace goodcard {

namespace {

QList<SeatResult> placings(const Standings &standings)
{
    QList<SeatResult> results;
    for (const Standing &standing : standings)
        results.append({.score = standing.score, .winner = standing.winner});
    return results;
}

} // namespace

QList<SeatResult> resultsOf(const goodboy::FinalView &view)
{
    const goodboy::CardView card = view.table.card.value_or(goodboy::CardView());
    QList<SeatResult> results = placings(card.standings);
    for (Seat seat = 0; seat < results.size(); ++seat) {
        results[seat].catchesMade = card.catches[seat];
        results[seat].catchesSuffered = view.fromPaper ? results[seat].score : 0;
    }
    for (const goodboy::Event &event : card.events) {
        if (!event.gaveAnX())
            continue;
        SeatResult &victim = results[event.fact.other];
        ++victim.catchesSuffered;
        if (event.fact.author == goodboy::nobody)
            continue;
        victim.caughtBy.resize(results.size());
        ++victim.caughtBy[event.fact.author];
    }
    return results;
}

QList<SeatResult> resultsOf(const bestcard::FinalView &view)
{
    QList<SeatResult> results = placings(view.table.standings);
    for (const bestcard::RoundView &round : view.table.rounds) {
        if (!round.counted || !round.bestCard)
            continue;
        if (round.bestCard->kind == bestcard::Choice::Player) {
            SeatResult &holder = results[round.bestCard->seat];
            ++holder.bestCardsHeld;
            holder.bluffsWon += round.outcome() == bestcard::Outcome::HolderEscaped ? 1 : 0;
        }
        for (Seat seat = 0; seat < round.ballots.size(); ++seat) {
            // The holder cannot vote for themselves, so their ballot is a bluff and not a guess.
            if (!round.ballots[seat] || round.bestCard == bestcard::Choice::player(seat))
                continue;
            ++results[seat].ballotsCast;
            results[seat].ballotsRight += round.ballots[seat] == round.bestCard ? 1 : 0;
        }
    }
    return results;
}

} // namespace goodcard
