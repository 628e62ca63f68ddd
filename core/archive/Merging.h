#pragma once

#include "core/archive/Archive.h"

// A merge only links two players and rewrites no match, so it can be taken back.
namespace goodcard {

/// From now on `merged` counts as `kept`, in past matches and whenever their name is typed.
Result<void> mergePlayers(Archive &archive, const QString &merged, const QString &kept);
/// Gives a merged player back the matches that they played before the merge.
Result<void> separatePlayer(Archive &archive, const QString &id);

} // namespace goodcard
