#pragma once

#include "core/archive/Copy.h"

// Writes what a union has come to. These run inside a transaction of the caller's.
namespace goodcard::storing {

/// `own` is what the database has of that match, and `played` is where `match` leads.
void storeMatch(Database &database, const QString &id, const MatchCopy &match, const std::optional<MatchCopy> &own,
                const Replay &played);

/// The players whom the database lacks, or of whom a copy has a later name or merge.
QList<PlayerCopy> newsAboutPlayers(Database &database, const QList<Copy> &copies);
/// True if a player who was known has changed.
bool storePlayers(Database &database, const QList<PlayerCopy> &players);

} // namespace goodcard::storing
