#pragma once

#include "core/common/History.h"
#include "core/common/Standing.h"
#include "core/goodboy/Moves.h"
#include "core/goodboy/Story.h"

namespace goodcard::goodboy {

/// The card, for an audience that may read it.
struct CardView {
    Standings standings;
    QList<int> catches;
    std::optional<Seat> handler; ///< Unknown if the totals came from paper.
    QList<Event> events; ///< In the order in which they count.
    std::optional<int> newest; ///< On the open scoreboard, the event that was written last. It may not be the latest.
    bool operator==(const CardView &) const = default;
};

/// A telling that is under way. The game is over, so nothing is secret any more.
struct TellingView {
    CardView card; ///< Of the steps so far, in the order in which they were told.
    QList<Fact> untoldNotes; ///< The entries that no step stands for, in the order of the card.
    QList<std::optional<Fact>> noteOfStep;
    std::optional<int> retold; ///< The index of the step that the telling's last move gave other words.
    bool operator==(const TellingView &) const = default;
};

/// What anyone in the room may know.
struct PublicView {
    Rules rules;
    QStringList names;
    QList<bool> seated;
    QStringList commands;
    QDateTime startsAt;
    QDateTime endsAt;
    bool over = false;
    std::optional<CardView> card; ///< On the open scoreboard, and once any match is over.
    std::optional<Seat> firstHandler; ///< Under `openStart`, and wherever there is a `card`.
    std::optional<TellingView> telling;
    QList<PinResetNotice> pinResets;
    Steps steps;
    bool operator==(const PublicView &) const = default;
};

/// One player's own page. In a secret match, all of it is only as noted so far.
struct SeatView {
    PublicView table;
    Seat seat = 0;
    int marks = 0;
    bool handler = false; ///< The entries lead to them.
    QList<std::optional<int>> card; ///< X's by seat, masked but for their own unless they are the Handler.
    QList<Fact> entries; ///< Their own, without what came of them: that would tell who is out.
    bool firstHandler = false;
    bool operator==(const SeatView &) const = default;
};

struct Hold {
    Seat seat = 0;
    qint64 seconds = 0;
    bool operator==(const Hold &) const = default;
};

/// A finished match and its story. `table.card` is always there.
struct FinalView {
    PublicView table;
    bool fromPaper = false;
    QDateTime endedAt;
    std::optional<Hold> longestHold;
    QList<Seat> bestHandlers; ///< Most catches; empty if nobody made one.
    QList<Fact> withdrawn;
    QList<Reading> readings;
    bool operator==(const FinalView &) const = default;
};

struct State;

PublicView publicView(const State &state);
/// By seat.
QList<SeatView> seatViews(const State &state);
/// Only for a match that is over.
FinalView finalView(const State &state);
/// Whether the log holds something that the public view hides.
bool holdsSecrets(const State &state);

/// The card before anything has happened to it.
CardView blankCard(const PublicView &view);
/// The card as it was after that many of its events, for a view that has one.
CardView cardAfter(const PublicView &view, qsizetype events);

/// Whether the match ended with fewest X's shared by players who made different numbers of catches.
bool catchesWouldSettleTie(const PublicView &view);

/// The move that writes an entry anew, as it is.
Amend amendOf(const Fact &entry);
/// The nearest time at which an entry can be: `match` is a state or a view.
QDateTime withinMatch(const auto &match, const QDateTime &time)
{
    return std::max(match.startsAt, match.endsAt.isValid() ? std::min(time, match.endsAt) : time);
}

/// Fetch, Sit and the rest, translated.
QStringList usualCommands();

} // namespace goodcard::goodboy
