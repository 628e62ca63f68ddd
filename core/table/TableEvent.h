#pragma once

#include "core/table/TableState.h"

namespace goodcard {

/// Something that the room has just learnt. It is made from public views alone, so twin matches have the same.
struct TableEvent {
    enum Kind {
        // What a move caused.
        RoundStarted,
        AllVoted,
        VoteSplit,
        Decided,
        Revealed,
        PlayOff,
        Entered, ///< On the open card, at `index` among its events.
        Told, ///< In a telling or a story: the step at `index` among its card's events.
        Quoted, ///< That step, which is the latest, has been given other words.
        TakenBack,
        Corrected, ///< What has been told of a round, a line or a score no longer holds.
        Tied, ///< The match is over, and catches could settle its tie.
        Won,

        // What the table has come to.
        CheckInBegan,
        Called, ///< The seat `index`.
        CheckInOver,
        TalkBegan, ///< The looks are through.
        TimeUp,
        Asked, ///< A telling or a story has come to another question, or shows a note.
        Resumed, ///< The table has backed out of ending the game.
    };

    Kind kind = RoundStarted;
    int index = 0;
    bool operator==(const TableEvent &) const = default;
};

/// All that one move or intent brought, in the order in which it is told.
using TableEvents = QList<TableEvent>;

/// What the move of that type caused. A redo causes what its move did.
TableEvents eventsOfMove(const QString &move, const TableState &before, const TableState &after);
/// The calls and questions by which the table leads the room from one state to the next.
TableEvents callsBetween(const TableState &before, const TableState &after);
/// Whether the wall works up to it, by turning ballots or a card.
bool hasBuildUp(const TableEvents &events, const TableState &after);

} // namespace goodcard
