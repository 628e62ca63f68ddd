#pragma once

#include "core/bestcard/Cards.h"
#include "core/common/Moves.h"

#include <variant>

namespace goodcard::bestcard {

inline constexpr int minPlayers = 5;
inline constexpr int maxPlayers = 9;
inline constexpr int minPlayersLeft = 3;
inline constexpr int maxSeats = 50; ///< With those of players who left.
inline constexpr int maxTarget = 99;

struct Rules {
    int target = 10;
    bool bestColour = false;
    bool floorAtZero = false;
    bool openBallots = false;
    bool appDeals = false; ///< Match puts a deal in each new round.
    bool drawColours = false; ///< With real cards, Match still draws the colours.
    bool playOff = false; ///< Once the target is reached, play goes on until one player leads alone.
    void fields(Fields &json);
    bool operator==(const Rules &) const = default;
};

struct Setup {
    QStringList players;
    Rules rules;
    QDateTime startsAt;
    void fields(Fields &json);
    bool operator==(const Setup &) const = default;
};

struct StartRound {
    static constexpr auto type = "start-round";
    static constexpr auto role = Role::Play;
    std::optional<Seat> green;
    BySeat<Colour> colours; ///< Empty unless the app drew them.
    std::optional<Deal> deal;
    void fields(Fields &json);
};

struct Ballot {
    static constexpr auto type = "ballot";
    static constexpr auto role = Role::Play;
    Seat seat = 0;
    Choice choice;
    std::optional<int> vote; ///< The vote that it is meant for, so that a late one is harmless.
    void fields(Fields &json);
};

struct CloseVote {
    static constexpr auto type = "close-vote";
    static constexpr auto role = Role::Play;
    static void fields(Fields &) { }
};

struct Verdict {
    static constexpr auto type = "verdict";
    static constexpr auto role = Role::Play;
    Choice choice;
    void fields(Fields &json);
};

struct Reveal {
    static constexpr auto type = "reveal";
    static constexpr auto role = Role::Play;
    std::optional<Choice> bestCard; ///< A dealt round knows.
    void fields(Fields &json);
};

/// Makes the open round, or else the next one, the last.
struct LastRound {
    static constexpr auto type = "last-round";
    static constexpr auto role = Role::Play;
    static void fields(Fields &) { }
};

struct VoidRound {
    static constexpr auto type = "void-round";
    static constexpr auto role = Role::Correction;
    std::optional<int> round; ///< Counted from 1. Absent: the open one.
    void fields(Fields &json);
};

/// Rewrites a played round, and brings a voided one back.
struct CorrectRound {
    static constexpr auto type = "correct-round";
    static constexpr auto role = Role::Correction;
    int round = 1;
    Choice verdict;
    std::optional<Choice> bestCard;
    std::optional<Seat> green;
    void fields(Fields &json);
};

/// Starts or stops the open round's discussion timer. It never forces anything.
struct SetTimer {
    static constexpr auto type = "set-timer";
    static constexpr auto role = Role::Aside;
    QDateTime endsAt;
    void fields(Fields &json);
};

struct SetBallots {
    static constexpr auto type = "set-ballots";
    static constexpr auto role = Role::Aside;
    bool open = false;
    void fields(Fields &json);
};

/// From the next round on, the table deals.
struct RealCards {
    static constexpr auto type = "real-cards";
    static constexpr auto role = Role::Aside;
    static void fields(Fields &) { }
};

/// Keeps their score, and is dealt nothing until they sit in again.
struct SitOut {
    static constexpr auto type = "sit-out";
    static constexpr auto role = Role::Play;
    Seat seat = 0;
    void fields(Fields &json);
};

struct SitIn {
    static constexpr auto type = "sit-in";
    static constexpr auto role = Role::Play;
    Seat seat = 0;
    void fields(Fields &json);
};

/// The house rules that can change between rounds. An absent one stays as it is.
struct RuleChanges {
    std::optional<int> target;
    std::optional<bool> bestColour;
    std::optional<bool> floorAtZero;
    std::optional<bool> playOff;

    static RuleChanges between(const Rules &before, const Rules &after);
    static RuleChanges allOf(const Rules &rules);
    Rules appliedTo(Rules rules) const;
    void fields(Fields &json);
    bool operator==(const RuleChanges &) const = default;
};

/// A correction, since a play-off reopens a match that ended in a tie.
struct SetRules {
    static constexpr auto type = "set-rules";
    static constexpr auto role = Role::Correction;
    RuleChanges rules;
    void fields(Fields &json);
};

/// The table thinks again before the reveal.
struct ChangeVerdict {
    static constexpr auto type = "change-verdict";
    static constexpr auto role = Role::Play;
    Choice choice;
    void fields(Fields &json);
};

using Move = std::variant<StartRound, Ballot, CloseVote, Verdict, Reveal, LastRound, VoidRound, CorrectRound, SetTimer,
                          SetBallots, Finish, Undo, Redo, Rename, Join, Leave, Rejoin, Adjust, Look, SitOut, SitIn,
                          SetRules, ChangeVerdict, RealCards>;

} // namespace goodcard::bestcard
