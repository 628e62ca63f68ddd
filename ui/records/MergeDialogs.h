#pragma once

#include "core/match/Library.h"
#include "core/stats/HallOfFame.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// Asks which other entry, of any time, is the same person as the one with `keptId`.
void askToMerge(Desk &desk, Library &library, const QString &keptId);
/// Asks which of the players that were merged into `entry` is somebody else after all.
void askToSeparate(Desk &desk, Library &library, const FameEntry &entry);

} // namespace goodcard
