#pragma once

#include "core/bestcard/Cards.h"

#include <QDateTime>

namespace goodcard::bestcard {

inline constexpr int greenBonus = 3;

/// The cells of the score table, and not voting.
enum class Outcome { CentreFound, CentreMissed, HolderCaught, HolderEscaped, NoVote };

/// One player's points for a round, by reason.
struct Points {
    int table = 0; ///< From the score table.
    int green = 0;
    int floor = 0; ///< Forgiven by the house rule that keeps scores from falling below zero.
    int sum() const { return table + green + floor; }
    bool operator==(const Points &) const = default;
};

/// How often one player's ballot named one choice when a vote closed.
struct StandingBallot {
    Seat seat = 0;
    Choice choice;
    int times = 0;
    bool operator==(const StandingBallot &) const = default;
};

/// A round that has ended. All of it is public.
struct PlayedRound {
    int number = 1;
    int serial = 0; ///< Unlike the number, never used again after an undo.
    QList<bool> seated; ///< Those who played it.
    std::optional<Seat> green;
    BySeat<Choice> ballots; ///< Of the vote that decided it; empty if the verdict was given aloud.
    Choice verdict;
    std::optional<Choice> bestCard; ///< Absent after a vote not to vote.
    bool last = false;
    bool voided = false;
    bool corrected = false;
    QDateTime endedAt;
    QList<Seat> sittingOut;
    bool bestColour = false; ///< It was played with that rule.
    QList<StandingBallot> allBallots; ///< Of every vote that closed, split or not.

    Outcome outcome() const;
    bool wasRight() const { return bestCard == verdict; }
    /// Those who could win after it, whether they played it or sat out.
    QList<bool> contenders() const;
    bool operator==(const PlayedRound &) const = default;
};

void addBallots(QList<StandingBallot> &all, const BySeat<Choice> &ballots);

/// `seated` without those who sit out.
QList<bool> playingOf(QList<bool> seated, const QList<Seat> &sittingOut);

/// What the score table gives the holder of the best card, or anyone else.
int tablePoints(Outcome outcome, bool holder);

/// Scores a round onto `totals`, and says why each moved.
BySeat<Points> addRound(QList<int> &totals, const PlayedRound &round, bool floorAtZero);

constexpr int majorityOf(int players)
{
    return (players / 2) + 1;
}

} // namespace goodcard::bestcard
