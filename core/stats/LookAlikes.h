#pragma once

#include "core/stats/Recap.h"

namespace goodcard {

/// The pairs among a party's people who may be one: their names look alike, and they have never sat in one match.
/// Each is named by their label, and the one who has been playing for longer comes second.
QList<std::pair<Player, Player>> lookAlikesIn(Archive &archive, const Recap &recap);

} // namespace goodcard
