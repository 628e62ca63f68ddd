#pragma once

#include "core/archive/Backup.h"

// From one archive into another, for restoring and recovering. These run inside a write of `to`. What cannot be read
// from `from` is left out, and fails nothing.
namespace goodcard::copying {

/// Players who are known to `to` keep the name and the merges that they have there.
void copyPlayers(Database &from, Database &to);

/// The id of each match by its row, from every table and index that still tells. An id may be empty.
QMap<qint64, QString> matchesIn(Database &from);

struct Copied {
    int Restored::*outcome = &Restored::damaged;
    bool whole = true;
};
enum class Damaged { LeaveOut, KeepTheStart };
Copied copyMatch(Database &from, Database &to, qint64 match, const QString &id, Damaged damaged);

} // namespace goodcard::copying
