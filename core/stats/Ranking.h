#pragma once

#include "core/stats/HallOfFame.h"

namespace goodcard {

enum class Measure { Wins, WinRate, Matches, LongestStreak, Bluffs, RightBallots, CatchesMade, CatchesSuffered };

/// The game that a measure belongs to, unless it is one of both.
std::optional<GameKind> gameOf(Measure measure);
/// Whether it is a share of the chances that a player had, from 0 to 1, and not a count.
bool isRate(Measure measure);

struct Placing {
    int entry = 0; ///< An index into `HallOfFame::players`.
    int rank = 1; ///< Equals share one.
    double value = 0;
};

/// Whoever played that game, best first. Equals are in order of matches played, then of name.
QList<Placing> ranking(const HallOfFame &hall, Measure measure, std::optional<GameKind> game = {});

} // namespace goodcard
