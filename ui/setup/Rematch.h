#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// The same game again with those still seated, on the same rules and for as long.
Result<void> startRematch(Desk &desk, const Match &match);

} // namespace goodcard
