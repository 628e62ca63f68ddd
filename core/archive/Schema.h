#pragma once

#include "core/archive/Database.h"

namespace goodcard {

inline constexpr int archiveVersion = 2;

/// Refuses, without writing, a database that is not an archive or is newer. An empty one has version 0.
Result<int> checkSchema(Database &database);
/// Checks, then sets the connection up and creates the tables if there are none, or brings them up to date.
Result<void> prepareSchema(Database &database);

} // namespace goodcard
