#pragma once

#include "core/match/Views.h"

namespace goodcard {

/// What the laptop is doing beyond the match's public view, for the projector and the phones. All of it is public.
struct Cue {
    enum Kind {
        Play, ///< The desk's match or, without one, the time between matches.
        SetUp, ///< `game` is being set up with `names`.
        Lesson, ///< `step` of `game`'s lesson.
        Finale, ///< A result, with the `step` worst ranks told so far; `finaleSteps` tells the winners.
        Story, ///< The story of a finished Good Boy! match.
    };
    Kind kind = Play;
    GameKind game = GameKind::GoodBoy;
    int step = 0;
    QStringList names;
    std::optional<Seat> calling; ///< Whose turn it is at the laptop.
    bool looksSkipped = false; ///< best card!: the table has gone on, whoever has not looked.
    /// The laptop needs its own screen, for a private look or for typing, so a show that shares it steps aside.
    bool needsLaptop = false;
    bool operator==(const Cue &) const = default;
};

/// The number of different ranks.
int finaleSteps(const Standings &standings);
/// Whether a finale has come to that player by `step`.
bool isToldBy(int step, const Standings &standings, Seat seat);

/// How phones get in. Empty while they are off.
struct Invitation {
    QString url; ///< With the room code, for a QR code.
    QString address; ///< Short, to type.
    QString code;
    bool operator==(const Invitation &) const = default;
};

} // namespace goodcard
