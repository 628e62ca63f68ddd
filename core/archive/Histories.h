#pragma once

#include "core/archive/Copy.h"

namespace goodcard {

struct Joined {
    MatchCopy match;
    std::optional<MatchCopy> otherHistory; ///< If the two went different ways.
};

/// One match with everything from two copies of it. Each fills the other's gaps, and of each row of the annex the later
/// stays. If their histories differ, that of `first` counts, unless it alone is damaged.
Joined join(MatchCopy first, MatchCopy second);

} // namespace goodcard
