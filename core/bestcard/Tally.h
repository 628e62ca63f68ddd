#pragma once

#include "core/bestcard/State.h"
#include "core/bestcard/Views.h"

namespace goodcard::bestcard {

/// What the ledger adds up to after its corrections.
struct Tally {
    QList<RoundView> rounds; ///< With every deal, shown or not.
    QList<AdjustmentView> adjustments;
    QList<int> totals;
    bool lastRoundPlayed = false;
};

Tally tally(const State &state);

} // namespace goodcard::bestcard
