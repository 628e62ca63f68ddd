#pragma once

#include "core/goodboy/Views.h"

namespace goodcard::goodboy {

/// Why an open scoreboard makes this entry unlikely, as when two players write down the same catch. The rules take it
/// all the same. A secret card doubts nothing, since the doubt would tell.
Attempt checkLikely(const PublicView &view, Seat author, Seat other);

} // namespace goodcard::goodboy
