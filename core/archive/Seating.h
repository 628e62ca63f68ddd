#pragma once

#include "core/archive/Database.h"
#include "core/match/Summary.h"

// Which person sits in which seat. These run inside a transaction of the caller's.
namespace goodcard::seating {

/// Stores a match's seats and results, and returns its players' ids. A seat that is new or has a new name goes to the
/// person whom the log names, or else to the one in `wanted`, or else to one of that name, who is added if need be.
QStringList save(Database &database, qint64 match, const Summary &summary, const QStringList &wanted);

/// By seat. A merged player has the id of the one they were merged into.
QStringList playerIds(Database &database, qint64 match);
/// Of the people whom that name may mean, the likeliest first: the same spelling, then who played last.
QStringList idsNamed(Database &database, const QString &name);
/// For a person whom no archive knows yet.
QString newId();

/// Works every stored `nameKey` out anew. People who now share one stay apart.
void renewNameKeys(Database &database);

} // namespace goodcard::seating
