#include "core/bestcard/Scoring.h"

namespace goodcard::bestcard {

Outcome PlayedRound::outcome() const
{
    if (!bestCard)
        return Outcome::NoVote;
    if (*bestCard == Choice::centre())
        return verdict == *bestCard ? Outcome::CentreFound : Outcome::CentreMissed;
    return verdict == *bestCard ? Outcome::HolderCaught : Outcome::HolderEscaped;
}

QList<bool> PlayedRound::contenders() const
{
    QList<bool> all = seated;
    for (const Seat seat : sittingOut)
        all[seat] = true;
    return all;
}

void addBallots(QList<StandingBallot> &all, const BySeat<Choice> &ballots)
{
    for (Seat seat = 0; seat < ballots.size(); ++seat) {
        const std::optional<Choice> choice = ballots[seat];
        const auto same = std::ranges::find_if(
            all, [&](const StandingBallot &known) { return known.seat == seat && known.choice == choice; });
        if (same != all.end())
            ++same->times;
        else if (choice)
            all.append({seat, *choice, 1});
    }
}

QList<bool> playingOf(QList<bool> seated, const QList<Seat> &sittingOut)
{
    for (const Seat seat : sittingOut)
        seated[seat] = false;
    return seated;
}

int tablePoints(Outcome outcome, bool holder)
{
    switch (outcome) {
    case Outcome::CentreFound: return 1;
    case Outcome::HolderCaught: return holder ? -1 : 2;
    case Outcome::HolderEscaped: return holder ? 2 : -2;
    case Outcome::CentreMissed:
    case Outcome::NoVote: return -1;
    }
    return 0;
}

BySeat<Points> addRound(QList<int> &totals, const PlayedRound &round, bool floorAtZero)
{
    const Outcome outcome = round.outcome();
    BySeat<Points> all(totals.size());
    for (const Seat seat : seatsOf(round.seated)) {
        Points points{.table = tablePoints(outcome, round.bestCard == Choice::player(seat))};
        if (round.green == seat && outcome != Outcome::NoVote)
            points.green = greenBonus;
        if (floorAtZero)
            points.floor = std::max(0, -(totals[seat] + points.sum()));
        totals[seat] += points.sum();
        all[seat] = points;
    }
    return all;
}

} // namespace goodcard::bestcard
