#include "core/stats/Ranking.h"

#include <cmath>

namespace goodcard {

namespace {

double valueOf(const Record &record, Measure measure)
{
    // So that three thirds equal one win.
    const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9; };
    const auto rate = [&](double count, int chances) { return chances > 0 ? rounded(count / chances) : 0; };
    switch (measure) {
    case Measure::Wins: return rounded(record.weight);
    case Measure::WinRate: return rate(record.weight, record.matches);
    case Measure::Matches: return record.matches;
    case Measure::LongestStreak: return record.longestStreak;
    case Measure::Bluffs: return record.bluffsWon;
    case Measure::RightBallots: return rate(record.ballotsRight, record.ballotsCast);
    case Measure::CatchesMade: return record.catchesMade;
    case Measure::CatchesSuffered: return record.catchesSuffered;
    }
    return 0;
}

} // namespace

std::optional<GameKind> gameOf(Measure measure)
{
    if (measure == Measure::Bluffs || measure == Measure::RightBallots)
        return GameKind::BestCard;
    if (measure == Measure::CatchesMade || measure == Measure::CatchesSuffered)
        return GameKind::GoodBoy;
    return {};
}

bool isRate(Measure measure)
{
    return measure == Measure::WinRate || measure == Measure::RightBallots;
}

QList<Placing> ranking(const HallOfFame &hall, Measure measure, std::optional<GameKind> game)
{
    QList<Placing> placings;
    for (int entry = 0; entry < hall.players.size(); ++entry) {
        if (const Record &record = hall.players[entry].record(game); record.matches > 0)
            placings.append({.entry = entry, .value = valueOf(record, measure)});
    }
    std::sort(placings.begin(), placings.end(), [&](const Placing &a, const Placing &b) {
        const FameEntry &first = hall.players[a.entry];
        const FameEntry &second = hall.players[b.entry];
        const auto order =
            std::pair(a.value, first.record(game).matches) <=> std::pair(b.value, second.record(game).matches);
        return std::is_eq(order) ? first.label.localeAwareCompare(second.label) < 0 : std::is_gt(order);
    });
    for (int index = 1; index < placings.size(); ++index)
        placings[index].rank =
            placings[index].value == placings[index - 1].value ? placings[index - 1].rank : index + 1;
    return placings;
}

} // namespace goodcard
