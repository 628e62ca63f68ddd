#pragma once

#include "core/table/Room.h"
#include "ui/common/Keys.h"

namespace goodcard::show {

/// What has just happened to the card of Good Boy!, for the wall to act out.
struct News {
    int event = 0; ///< Among the card's. On the open card, the one entered last may not be the latest.
    int serial = 0; ///< Tells it from all earlier news, even of the same step.
    bool onlyWords = false; ///< The step is old, and its quote is new.
};

/// All that a scene is made from. None of it is secret, so nothing that the room sees or hears can be.
struct Situation {
    std::optional<TableState> table;
    RoomState room;
    QDateTime now;
    QDateTime since; ///< When this match, lesson or story came up. Pages turn from then on.
    QList<Listing> tonight; ///< Newest first.
    std::optional<Recap> party; ///< Between matches, the standings of the present one.
    QDateTime weekendEndsAt; ///< Of a Good Boy! match that runs meanwhile.
    std::optional<News> news;
    bool justDrawn = false; ///< The match has only now started, with a first Handler drawn by lot.
    bool revealSkipped = false;
    QList<KeyHint> keys; ///< Only while the show covers the laptop, like all that follows.
    QList<KeyHint> places; ///< The seats and the centre, where the laptop's page lets the host pick one.
    QString message;
    QString narration;
};

} // namespace goodcard::show
