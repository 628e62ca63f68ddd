#pragma once

#include "core/common/Roster.h"

namespace goodcard {

/// Something that the phones of best card! can call for, and who has. An absolute majority carries it.
struct Proposal {
    /// The annex stores these numbers.
    enum Kind { Deal, LastRound, CloseVote, PlayOff, Rematch };

    Kind kind = Deal;
    int about = 0; ///< The number of the next round, or of the open vote, so that a late call is harmless.
    QList<Seat> backers;
    int missing = 0; ///< How many more it takes.

    bool operator==(const Proposal &) const = default;
};

} // namespace goodcard
