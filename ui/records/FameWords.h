#pragma once

#include "core/stats/Ranking.h"

// The sentences of the hall of fame, for the window and the command line.
namespace goodcard::words {

/// "12 finished matches".
QString finishedMatches(int count);
/// "Most wins".
QString measureName(Measure measure);
/// "7" or "58%".
QString figure(Measure measure, double value);
/// "7 wins in 12 matches".
QString feat(const Record &record, Measure measure, std::optional<GameKind> game);
/// All that there is to say about a player in one game.
QStringList feats(const FameEntry &entry, GameKind game);

} // namespace goodcard::words
