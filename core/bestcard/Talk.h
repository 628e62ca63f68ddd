#pragma once

#include "core/bestcard/Cards.h"

namespace goodcard::bestcard {

/// What the players of a practice round have said aloud. Any of it may be a lie.
struct Talk {
    int serial = 0; ///< Of the round.
    BySeat<Card> claims; ///< "I hold this."
    BySeat<Card> vouches; ///< "I noted this."

    QList<Seat> claimants(Card card) const;
    /// A card that more than one player claims.
    std::optional<Card> contested() const;
    /// A player whose card nobody vouches for, once everyone has spoken.
    std::optional<Seat> unvouched() const;
    /// How much of it cannot be true if the best card is at `place` and everyone else is honest.
    int contradictions(Choice place, int players) const;
    bool operator==(const Talk &) const = default;
};

} // namespace goodcard::bestcard
