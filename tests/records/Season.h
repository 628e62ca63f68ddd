#pragma once

#include "core/match/MatchFile.h"

namespace goodcard::test {

/// Finished matches of both games among two dozen friends, with deals, looks, ballots and ties, as the app would have
/// logged them. They are spread over the three years before `end`, and the same for the same seed.
QList<Replay> season(int matches, const QDateTime &end, quint32 seed = 1);

} // namespace goodcard::test
