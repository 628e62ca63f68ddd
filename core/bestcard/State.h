#pragma once

#include "core/bestcard/Ledger.h"
#include "core/common/History.h"

namespace goodcard::bestcard {

struct OpenRound {
    int serial = 0;
    int vote = 0;
    StartRound start;
    BySeat<Choice> ballots;
    bool castHidden = false; ///< Such ballots stay hidden even if the host then chooses open ones.
    BySeat<Choice> closedBallots;
    QList<StandingBallot> allBallots;
    int splitVotes = 0;
    std::optional<Choice> verdict;
};

/// What undo takes back.
struct Play {
    QList<bool> seated;
    Ledger ledger;
    QList<int> totals;
    int roundsPlayed = 0;
    int latestSerial = 0; ///< Of the rounds played.
    std::optional<OpenRound> round;
    bool roundVoided = false; ///< While it was open, and no other has started since.
    bool lastRoundCalled = false;
    bool lastRoundPlayed = false;
    bool targetReached = false;
    bool finished = false;
    QDateTime playedAt; ///< When the match counts: at its latest round or, without one, at its start.
    QList<Seat> sittingOut;
    RuleChanges houseRules; ///< All of them, as in the state's rules, for undo to put back.
    bool hasNewRules = false; ///< The end is next checked after a round.
    PlayOff playOff;

    QList<bool> playing() const { return playingOf(seated, sittingOut); }
    bool isOver() const { return finished || targetReached || lastRoundPlayed; }
};

/// What goes on around one round, and undo passes over.
struct RoundAsides {
    int serial = 0;
    QList<int> looks;
    QDateTime timerStartedAt;
    QDateTime timerEndsAt;
};

struct State {
    Rules rules;
    QDateTime startsAt;
    QStringList names;
    QStringList people; ///< By seat, the id that its latest rename gave, if any.
    int roundsStarted = 0;
    int votesOpened = 0;
    int shownUpTo = 0; ///< The serial of the latest round whose cards the table may have seen.
    int latestEnded = 0; ///< The serial of the round that ended last, even if undo has reopened it.
    QDateTime latestEndedAt; ///< Ending that round again is a fix, and keeps this time.
    RoundAsides asides;
    int corrections = 0;
    Play play;
    History<Play> history;
};

} // namespace goodcard::bestcard
