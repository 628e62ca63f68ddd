#pragma once

#include "core/archive/Database.h"

namespace goodcard {

/// Archive version 1 dated a match by its latest finish or fix. This moves each to when it counts, inside a
/// transaction of the caller's. It is part of a start, so it replays only the few logs that leave a doubt.
void redateMatches(Database &database);

} // namespace goodcard
