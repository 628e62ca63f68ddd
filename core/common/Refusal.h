#pragma once

#include "core/common/Result.h"

#include <optional>

namespace goodcard {

/// Why the rules turn a set-up or a move down. No reason depends on a secret.
enum class Refusal {
    BadName,
    NoSuchSeat,
    SeatHasLeft,
    HasNotLeft,
    BadId,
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
    FollowNeedsSecret,
    BadDetails,
    NothingToTell,
    NoTelling,
    InTelling,
    NoSuchStep,
    AuthorMissing,

    // Of what is done now. A stored match is not held to these.
    StillToCome,
    EndsInPast,
    SecretNeedsThree,

    // Of the way to a seat.
    BadPin,
    NoPin,
    WrongPin,
    TooManyTries,
    PinChosen,
    TakesTwoPlayers,
    TakesTwoPins,
    SeatJustTaken,
    NotCalled,
    SeatHasPhone,
    PhoneHasSeat,
    PhoneHasNoSeat,
    SetUpOver,
    OtherGame,
    PhoneWasLost,
    TooManyRequests,
    LaptopBallotStands,
    InvisibleName,
    CardIsElsewhere,
    AlreadyOut,

    // Of sitting out.
    SitsOut,
    AlreadyPlaying,
    TooFewPlaying,

    // Of what phones call for.
    CannotDealThatRound,
    HostIsBusy,
};

/// Empty where all is well.
using Objection = std::optional<Refusal>;

/// One translated sentence.
QString describe(Refusal refusal);

/// Done, refused, or failed for want of a working disk. A refusal is worded only when it is read, since the reader's
/// language may not be the laptop's.
class Attempt {
public:
    Attempt() = default;
    /// For the refusals that name a player or a number of seconds.
    Attempt(Refusal refusal, QString name = {}, int seconds = 0);
    Attempt(const Result<void> &result);

    explicit operator bool() const { return !m_refusal && m_detail.isNull(); }
    Objection refusal() const { return m_refusal; }
    QString error() const;
    Result<void> worded() const { return *this ? Result<void>() : failure(error()); }
    template <class Next> Attempt then(Next next) const { return *this ? Attempt(next()) : *this; }

private:
    Objection m_refusal;
    QString m_detail; ///< The name, or the failure.
    int m_seconds = 0;
};

} // namespace goodcard
