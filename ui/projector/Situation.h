#pragma once

#include "ui/common/Keys.h"
#include "ui/table/Room.h"

namespace goodcard::show {

/// All that a scene is made from. None of it is secret, so nothing that the room sees or hears can be.
struct Situation {
    std::optional<TableState> table;
    RoomState room;
    QDateTime now;
    QDateTime since; ///< When this match, lesson or story came up. Pages turn from then on.
    QList<Listing> tonight; ///< Newest first.
    std::optional<Recap> party; ///< Between matches, the standings of the present one.
    QDateTime weekendEndsAt; ///< Of a Good Boy! match that runs meanwhile.
    std::optional<int> newestEvent; ///< On the open card, the one entered last, which may not be the latest.
    bool revealSkipped = false;
    QList<KeyHint> keys; ///< Only while the show covers the laptop, like the two that follow.
    QString message;
    QString narration;
};

} // namespace goodcard::show
