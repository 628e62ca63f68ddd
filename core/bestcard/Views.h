#pragma once

#include "core/bestcard/Moves.h"
#include "core/bestcard/Scoring.h"
#include "core/common/History.h"
#include "core/common/Standing.h"

namespace goodcard::bestcard {

/// A line of the score table.
struct RoundView : PlayedRound {
    std::optional<Deal> deal; ///< Once it has been shown.
    bool counted = true; ///< Not if it is void, or comes after an ending that a correction made.
    BySeat<Points> points;
    QList<int> totals; ///< After it, with the adjustments made before it.
    /// With real cards, only the best one is known.
    std::optional<Card> cardAt(Choice place) const;
    bool operator==(const RoundView &) const = default;
};

struct AdjustmentView {
    Seat seat = 0;
    int by = 0;
    int afterRound = 0;
    bool operator==(const AdjustmentView &) const = default;
};

/// The round under way. Its lists have an item for each seat unless they say otherwise.
struct OpenRoundView {
    int number = 1;
    int serial = 0;
    int vote = 0; ///< For a ballot to name.
    bool dealt = false;
    std::optional<Seat> green;
    BySeat<Colour> colours; ///< All absent unless the app drew them.
    QList<int> looks;
    std::optional<Seat> nextToLook; ///< The first player who has not seen their dealt cards.
    QDateTime timerStartedAt;
    QDateTime timerEndsAt;
    bool ballotsOpen = false;
    QList<bool> voted;
    BySeat<Choice> ballots; ///< All absent while they are hidden.
    QList<Choice> choices; ///< The lines of the ballot. A verdict may also be to give up.
    int splitVotes = 0;
    BySeat<Choice> closedBallots; ///< Of the latest closed vote; empty if none, or if the verdict was given aloud.
    std::optional<Choice> verdict;
    std::optional<Colour> colourOf(Seat seat) const;
    bool operator==(const OpenRoundView &) const = default;
};

/// What anyone in the room may know.
struct PublicView {
    Rules rules;
    QStringList names;
    QList<bool> seated;
    Standings standings;
    int majority = 0;
    QList<RoundView> rounds;
    QList<AdjustmentView> adjustments;
    std::optional<OpenRoundView> round;
    bool lastRoundCalled = false;
    QDateTime startsAt;
    bool over = false;
    Steps steps;
    bool roundVoided = false; ///< The latest one to be started, while it was open. It is not among `rounds`.
    QList<Seat> sittingOut;
    bool inPlayOff = false;
    bool offersPlayOff = false; ///< It ended in a tie that one would settle.
    /// The seated players who do not sit out.
    QList<bool> playing() const { return playingOf(seated, sittingOut); }
    int roundsCounted() const { return int(std::ranges::count(rounds, true, &RoundView::counted)); }
    bool operator==(const PublicView &) const = default;
};

/// What one player may know.
struct SeatView {
    PublicView table;
    Seat seat = 0;
    std::optional<Card> noted;
    std::optional<Card> held;
    std::optional<Choice> ballot;
    QList<Choice> choices; ///< What they can vote for now; empty if no vote is open.
    bool operator==(const SeatView &) const = default;
};

/// A finished match. Every played round's deal is face up.
struct FinalView {
    PublicView table;
    QDateTime endedAt;
    bool operator==(const FinalView &) const = default;
};

/// The seated players, then the centre.
QList<Choice> placesOf(const QList<bool> &seated);

struct State;

PublicView publicView(const State &state);
/// By seat.
QList<SeatView> seatViews(const State &state);
/// Only for a match that is over.
FinalView finalView(const State &state);
/// Whether the log holds something that the public view hides.
bool holdsSecrets(const State &state);

inline constexpr int lastRoundOfferRounds = 15;
inline constexpr qint64 lastRoundOfferSeconds = 1800;

/// The game as written can go on for ever, so after a while the table is offered a last round.
bool offersLastRound(const PublicView &view, const QDateTime &now);

} // namespace goodcard::bestcard
