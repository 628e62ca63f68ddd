#pragma once

#include "ui/table/TableState.h"

namespace goodcard {

/// Something that the room has just learnt. Events come from two public states, so twin matches have the same.
struct TableEvent {
    enum Kind {
        RoundStarted,
        VoteSplit,
        Decided,
        Revealed,
        Entered, ///< On the open card, at `index` among its events.
        Called, ///< The seat `index`.
        TimeUp,
        TakenBack,
        Told, ///< In a telling or a story: the step at `index` among its card's events.
        Quoted, ///< That step, which is the latest, has been given other words.
        Asked, ///< A telling or a story has come to another question, or shows a note.
        Tied, ///< The match is over, and catches could settle its tie.
        Won,
    };

    Kind kind = RoundStarted;
    int index = 0;

    bool operator==(const TableEvent &) const = default;
};

QList<TableEvent> eventsBetween(const TableState &before, const TableState &after);

// The wall's timing, which the laptop and the phones wait for.
inline constexpr int ballotTurnMs = 300;
inline constexpr int drumRollMs = 1000;
inline constexpr int firstDrawMs = 1800;
/// From the closing of a vote until its last ballot has turned.
int ballotCountMs(const bestcard::BySeat<bestcard::Choice> &ballots);
/// From an event until the wall tells its outcome.
int buildUpMs(const TableEvent &event, const TableState &after);

} // namespace goodcard
