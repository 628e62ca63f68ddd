#pragma once

#include <QString>

#include <optional>

namespace goodcard {

/// Why the rules turn a set-up or a move down. No reason depends on a secret.
enum class Refusal {
    BadName,
    NoSuchSeat,
    SeatHasLeft,
    MatchOver,
    NothingToUndo,
    NothingToRedo,
    TooManyCorrections,

    GoodBoyPlayerCount,
    SameSeat,
    TimeMissing,
    BeforeStart,
    AfterDeadline,
    EndsBeforeStart,
    DeadlineInPast,
    BadCommands,
    SecretAndPaper,
    UndoInSecretMatch,
    OverruleInSecretMatch,
    NotASecretMatch,
    NoSuchEntry,
    KeptOnPaper,
    BadTotals,
    MarksOutOfRange,
    HandlerIsOut,
    BadWitnesses,

    BestCardPlayerCount,
    TooFewLeft,
    TableFull,
    RoundOpen,
    NoRoundOpen,
    NoSuchRound,
    GreenNeedsBestColour,
    BadColours,
    BadDeal,
    NotDealt,
    OwnSeat,
    NoVoteNeedsGreen,
    GiveUpOnBallot,
    StaleBallot,
    VoteClosed,
    NoVerdict,
    PlaceMissing,
    NotWhereDealt,
    CardsShown,
};

/// Empty where all is well.
using Objection = std::optional<Refusal>;

/// One translated sentence.
QString describe(Refusal refusal);

} // namespace goodcard
