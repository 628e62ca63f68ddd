#include "core/bestcard/Tally.h"

namespace goodcard::bestcard {

Tally tally(const State &state)
{
    Tally result;
    Count count{QList<int>(state.play.seated.size(), 0)};
    const QList<LedgerLine> lines = state.play.ledger.toList();
    for (const LedgerLine &line : lines) {
        if (const auto *adjust = std::get_if<Adjust>(&line)) {
            count.add(*adjust);
            result.adjustments.append({adjust->seat, adjust->by, int(result.rounds.size())});
            continue;
        }
        const auto &played = std::get<RoundLine>(line);
        const std::optional<BySeat<Points>> points = count.add(played);
        result.rounds.append({played.round, played.deal, points.has_value(),
                              points ? *points : BySeat<Points>(count.totals.size()), count.totals});
    }
    result.totals = count.totals;
    result.lastRoundPlayed = count.lastRoundPlayed;
    return result;
}

} // namespace goodcard::bestcard
