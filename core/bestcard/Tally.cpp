#include "core/bestcard/Tally.h"

namespace goodcard::bestcard {

bool isTargetReached(const QList<int> &totals, const QList<bool> &seated, int target)
{
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        if (seated[seat] && totals[seat] >= target)
            return true;
    }
    return false;
}

Tally tally(const State &state)
{
    Tally result;
    const QList<LedgerLine> lines = state.play.ledger.toList();
    for (const LedgerLine &line : lines) {
        if (const auto *adjust = std::get_if<Adjust>(&line)) {
            result.adjustments.append({adjust->seat, adjust->by, int(result.rounds.size())});
            continue;
        }
        const auto &[round, deal] = std::get<RoundLine>(line);
        result.rounds.resize(std::max<qsizetype>(result.rounds.size(), round.number));
        result.rounds[round.number - 1] = {round, deal};
    }

    result.totals.fill(0, state.play.seated.size());
    auto adjustment = result.adjustments.cbegin();
    const auto adjustUpTo = [&](qsizetype roundsBefore) {
        for (; adjustment != result.adjustments.cend() && adjustment->afterRound <= roundsBefore; ++adjustment)
            result.totals[adjustment->seat] += adjustment->by;
    };
    for (RoundView &round : result.rounds) {
        adjustUpTo(round.number - 1);
        // A correction may move the ending forward. The rounds after it are kept, in case it moves back.
        round.counted = !round.voided && !result.lastRoundPlayed
            && !isTargetReached(result.totals, round.seated, state.rules.target);
        round.points = round.counted ? addRound(result.totals, round, state.rules.floorAtZero)
                                     : BySeat<Points>(result.totals.size());
        round.totals = result.totals;
        result.lastRoundPlayed |= round.counted && round.last;
    }
    adjustUpTo(result.rounds.size());
    return result;
}

} // namespace goodcard::bestcard
