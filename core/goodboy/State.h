#pragma once

#include "core/common/History.h"
#include "core/goodboy/Moves.h"
#include "core/goodboy/Story.h"

namespace goodcard::goodboy {

/// A later line with the same author and entry number replaces, withdraws or disputes an earlier one.
struct LedgerLine {
    Fact fact;
    bool withdraws = false;
    std::optional<bool> disputes; ///< False settles a dispute.
};

/// What undo takes back.
struct Play {
    QList<bool> seated;
    Chain<LedgerLine> ledger;
    QList<int> entryCounts;
    std::optional<Totals> totals;
    Chain<Fact> afterTelling; ///< The host's adjustments of a told result.
    // A return is never timed before its leaving, nor the next leaving before it, whatever the clock did.
    QDateTime latestLeavingAt;
    QDateTime latestReturnAt;
    bool finished = false;
    QDateTime finishedAt;

    // An open match ends by itself. These tell when, without sorting the ledger on every move.
    QList<int> marks;
    QDateTime latestFactAt;
    QDateTime latestAdjustmentAt;
    bool oneLeft = false;

    bool isOver() const { return finished || oneLeft; }
};

/// What the table has told. Undo passes over it.
struct Told {
    Chain<std::variant<Tell, Untell, Retell>> changes;
    int steps = 0; ///< How many stand.
    QDateTime playEndedAt; ///< Telling it again does not move the match in time.
};

struct State {
    Rules rules;
    Seat firstHandler = 0;
    QDateTime startsAt;
    QDateTime endsAt;
    QStringList names;
    QStringList people; ///< By seat, the id that its latest rename gave, if any.
    std::optional<QStringList> commands;
    Chain<PinResetNotice> pinResets;
    Chain<Reading> readings;
    int corrections = 0;
    Play play;
    History<Play> history;
    std::optional<Told> told;
    QDateTime firstOverAt; ///< Only an entry from a later time takes it back, and no undo or fix does.

    bool isTelling() const { return told && !play.isOver(); }
};

} // namespace goodcard::goodboy
