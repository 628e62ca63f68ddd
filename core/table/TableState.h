#pragma once

#include "core/bestcard/Talk.h"
#include "core/match/Annex.h"
#include "core/match/Views.h"
#include "core/table/Proposal.h"
#include "core/table/Telling.h"

namespace goodcard {

class Game;

/// What the table is doing.
enum class Phase {
    Playing, ///< Good Boy!
    CheckIn,
    Telling, ///< From the announcement of the end until the check is through.

    BetweenRounds, ///< best card!
    Looking,
    Talking,
    Voting,
    Split,
    Decided,

    BuildUp, ///< The wall is working up to an outcome, which the view does not have yet.
    Finale, ///< The match is over, and the winners wait for a last reveal, or for a tie to be settled.
    Result,
    Story,
};

/// What the host may do beyond playing.
enum class Action {
    Undo,
    Redo,
    Rename,
    Join,
    Leave,
    Adjust,
    Correct,
    Fix,
    CallCheckIn,
    HandOver,
    Totals,
    VoidRound,
    LastRound,
    ChangeRules,
    PlayOff,
    Finish,
    ExportScores,
    UseResult,
    Replay,
    Manage, ///< Saving and deleting the match.
};

enum class PlayedAt { Laptop, Phone, Bot };

struct SeatState {
    PlayedAt place = PlayedAt::Laptop;
    bool hasPin = false;
    QDateTime pinChosenAt; ///< Null for a PIN that an earlier Good Card stored.
    SeatAnnex::Call checkIn = SeatAnnex::AtRest;
    bool briefed = true; ///< False while they have yet to learn of a secret draw whether they start with the card.

    /// The laptop cannot open their page.
    bool isOnlyOnPhone() const { return place == PlayedAt::Phone && !hasPin; }
    bool operator==(const SeatState &) const = default;
};

/// Who has the laptop, and what for. It is not stored, so a restart comes back covered.
struct Turn {
    enum Kind { None, PickLooker, Look, Cover, Ballot, Visit, Claim };

    Kind kind = None;
    Seat seat = 0;

    bool operator==(const Turn &) const = default;
};

/// The public side of a table: the facts, and the one place that works out what follows from them.
struct TableState {
    PublicView view;
    std::optional<FinalView> result;
    QList<SeatState> seats;
    Turn turn;
    bool looksSkipped = false; ///< The table has gone on, whoever has not looked.
    bool timeUp = false; ///< `deadline` has passed.
    bool buildUp = false;
    bool untold = false; ///< The match is over, and its winners have not been announced.
    std::optional<Telling> telling; ///< In the phases `Telling` and `Story`.
    bool drewFirstHandler = false; ///< By lot and just now, rather than by choice.
    bool hasNewPlayers = false; ///< Someone had not played this game before.
    bool practice = false; ///< Nothing of it is stored.
    bestcard::Talk talk; ///< In practice, of the open round or else the last.

    // What has been promised for the next round.
    QStringList joiners;
    QList<Seat> sittingOutNext;
    QList<Seat> leavers;
    bestcard::Rules rulesNext;

    // What the phones of best card! can do without the laptop.
    QList<Proposal> proposals; ///< Empty where the phones are too few for a majority.
    QStringList newcomers; ///< Who has asked for a new seat, and waits to be let in.
    bool goesOnByItself = false; ///< In a moment the vote closes, the cards turn over or the winners are named.
    QDateTime closesAt; ///< Of a vote that closes by itself.

    /// A match by itself, with nobody at the laptop and its result told.
    static TableState of(const Game &game, const QDateTime &now);

    const goodboy::PublicView *goodBoy() const { return std::get_if<goodboy::PublicView>(&view); }
    const bestcard::PublicView *bestCard() const { return std::get_if<bestcard::PublicView>(&view); }
    /// Null unless one is open.
    const bestcard::OpenRoundView *round() const;

    Phase phase() const;
    /// Those whose look, ballot or visit the phase waits for, in seat order.
    QList<Seat> awaited() const;
    /// Whom the room is told to send to the laptop, or to their cards.
    std::optional<Seat> called() const;
    /// The laptop is with one player, and the room must not see it.
    bool isPrivate() const;
    bool usesPins() const { return goodBoy() && goodBoy()->rules.secret && !goodBoy()->rules.onHonour; }
    bool allows(Action action) const;
    /// The colours are real cards, so a round starts with the host saying who has green.
    bool asksForGreen() const;
    /// Play has not begun, and someone is new to the game.
    bool offersLesson() const;
    /// Nobody ends a secret match early by themselves, where two have PINs.
    bool endingTakesTwo() const;
    /// The card of a match that is over, or in its telling, or played on the open scoreboard. Otherwise null.
    const goodboy::CardView *card() const;

    /// Of the match, or of the open round's discussion. May be null.
    QDateTime deadline() const;
    bool isPastDeadline(const QDateTime &now) const { return deadline().isValid() && now >= deadline(); }

    /// The turns that follow `seat`'s, or come first. They skip whoever is not at the laptop.
    Turn nextLook(Seat seat = -1) const;
    Turn nextBallot(Seat seat = -1) const;
    Turn ballotOf(Seat seat) const { return {round()->ballotsOpen ? Turn::Ballot : Turn::Cover, seat}; }
    QList<Seat> yetToLook() const;

    bool operator==(const TableState &) const = default;
};

/// A set-up with the rules that hold now, for a lesson to follow.
Setup rulesOf(const PublicView &view);

} // namespace goodcard
