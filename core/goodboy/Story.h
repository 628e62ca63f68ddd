#pragma once

#include "core/common/Roster.h"

#include <QDateTime>

namespace goodcard {
class Fields;
}

namespace goodcard::goodboy {

/// The author of a told catch, when only its victim remembers it.
inline constexpr Seat nobody = -1;

/// What a player may add to an entry. None of it changes a count.
struct Details {
    QString command;
    QString quote; ///< The words that hid the command.
    QDateTime happenedAt; ///< Where the count follows the card, an entry's own time only says when it was made.

    void fields(Fields &json);
    bool operator==(const Details &) const = default;
};

/// Something that happened to the card or the roster: an entry, a told step, or a deed of the host.
struct Fact {
    enum Kind { Catch, Challenge, HandOver, Adjustment, Joined, Left, Returned };
    Kind kind = Catch;
    Seat author = 0; ///< Who had the card; for the other kinds, the player concerned.
    Seat other = 0; ///< The victim, the challenger, or a leaver's confidant.
    QDateTime at;
    int entry = 0; ///< A catch's or challenge's number among its author's or, if it was told, among all steps. From 1.
    int amount = 0; ///< Of an adjustment.
    Details details;
    bool disputed = false; ///< The other player denied it, so it is not quoted at a party's ceremony.

    bool hasWords() const { return !details.command.isEmpty() || !details.quote.isEmpty(); }
    bool operator==(const Fact &) const = default;
};

/// A fact, and what came of it once all facts were put in order.
struct Event {
    enum Effect {
        Marked, ///< An X, and the card moved.
        PutOut, ///< The last X; the card stayed.
        CardMoved,
        Noted, ///< It counted, and the card stayed.
        NoEffect, ///< The other player was out or gone.
        TooLate, ///< Only one player was still in.
    };
    Fact fact;
    Effect effect = Noted;
    Seat handlerBefore = 0;
    Seat handlerAfter = 0;
    bool gap = false; ///< By the earlier facts, the author did not have the card.
    QDateTime time; ///< For the story: null unless it is known, and never before an earlier event's.
    bool gaveAnX() const { return effect == Marked || effect == PutOut; }
    bool operator==(const Event &) const = default;
};

inline int gapsIn(const QList<Event> &events)
{
    return int(std::ranges::count(events, true, &Event::gap));
}

struct PinResetNotice {
    Seat seat = 0;
    QList<Seat> witnesses;
    QDateTime at;
    bool operator==(const PinResetNotice &) const = default;
};

/// A private page showed the whole card.
struct Reading {
    Seat seat = 0;
    QDateTime at;
    bool operator==(const Reading &) const = default;
};

} // namespace goodcard::goodboy
