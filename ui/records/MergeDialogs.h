#pragma once

#include "core/stats/HallOfFame.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// Asks which other entry, of any time, is the same person as the one with `keptId`.
void askToMerge(Desk &desk, const QString &keptId);
/// Asks which of the players that were merged into `entry` is somebody else after all.
void askToSeparate(Desk &desk, const FameEntry &entry);

} // namespace goodcard
