#pragma once

#include "core/archive/Database.h"

namespace goodcard {

inline constexpr int archiveVersion = 2;

/// Refuses, without writing, a database that is not an archive or is newer. An empty one has version 0.
Result<int> checkSchema(Database &database);
/// Whether the journal's file stays between writes, which spares each commit a change to the folder.
enum class Journal { Kept, Removed };
/// Checks, then sets the connection up and creates the tables if there are none, or brings them up to date.
Result<void> prepareSchema(Database &database, Journal journal = Journal::Kept);
/// Before a write. Opening leaves a read-only archive as it is.
Result<void> bringUpToDate(Database &database);

} // namespace goodcard
