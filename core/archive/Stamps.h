#pragma once

#include "core/archive/Database.h"

// The table `changes` says when each match was added or deleted, and when each row of its annex and each player last
// changed. So of two copies, the later can be told, and a removal is remembered.
namespace goodcard::stamps {

/// From now on, every write through this connection stamps what it changes.
void keep(Database &database);
/// For what is taken over from another copy. Zero is no stamp.
void set(Database &database, const QString &kind, const QString &id, qint64 stamp, const QString &key = "");
/// By the system's clock. A stamp only orders changes, and is never shown.
qint64 now();

} // namespace goodcard::stamps
