#pragma once

#include "core/archive/Database.h"
#include "core/match/Summary.h"

// Which remembered player sits in which seat. These run inside a transaction of the caller's.
namespace goodcard::seating {

/// Stores a match's seats and results, and returns its players' ids. A new seat goes to the player in `wanted`, or
/// else to one of that name, who is added if need be. Renaming a seat renames its player.
QStringList save(Database &database, qint64 match, const Summary &summary, const QStringList &wanted);

/// By seat. A merged player has the id of the one they were merged into.
QStringList playerIds(Database &database, qint64 match);

} // namespace goodcard::seating
