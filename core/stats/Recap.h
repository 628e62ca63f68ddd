#pragma once

#include "core/stats/HallOfFame.h"
#include "core/stats/Party.h"

namespace goodcard {

struct PartyPlayer {
    FameEntry fame;
    double wins = 0; ///< Their weight. People read the whole numbers of `fame`.
    int rank = 1; ///< Equals share one.
    int ballots = 0; ///< In every vote that closed, and not only in the deciding ones.
    int rightBallots = 0;
    QList<int> rivals; ///< With whom they traded the most catches, by index in `Recap::players`.

    bool isChampion() const { return rank == 1 && wins > 0; }
};

// Awards and moments name players by their index in `Recap::players`.

struct Award {
    enum Kind { BestBluffer, SharpestVoter, BestHandler, GoodestBoy, ArchRivals, BiggestComeback };
    /// As in JSON.
    static constexpr std::array ids{"best-bluffer", "sharpest-voter", "best-handler",
                                    "goodest-boy",  "arch-rivals",    "biggest-comeback"};

    Kind kind = BestBluffer;
    QList<int> players;
    int figure = 0; ///< Bluffs, right ballots, catches or points. It is the same for each of them.
    int outOf = 0; ///< The sharpest voter's ballots.
    QList<std::pair<int, int>> pairs; ///< Which of the arch-rivals belong together.

    /// An award for each pair, or else itself.
    QList<Award> pairByPair() const;
};

struct Moment {
    enum Kind { ClosestVote, BoldestBluff, Quote };
    static constexpr std::array ids{"closest-vote", "boldest-bluff", "quote"};

    Kind kind = ClosestVote;
    QDateTime at; ///< May be null.
    std::optional<int> player; ///< Who bluffed, or gave the command.
    std::optional<int> other; ///< Whom the table accused, or who obeyed.
    bestcard::Choice::Kind verdict = bestcard::Choice::Player;
    bool wasRight = false;
    int figure = 0; ///< The ballots for the verdict, or the players who were fooled.
    int against = 0;
    QString quote;
};

/// All of it is public.
struct Recap {
    Party party;
    int matches = 0;
    QList<PartyPlayer> players; ///< Best first.
    Period days; ///< From the start of its first match to the end of its last.
    int rounds = 0;
    int catches = 0;
    QList<Award> awards; ///< In the order of their kinds.
    QList<Moment> moments;
    QStringList matchIds; ///< Oldest first.

    QList<int> champions() const;
    QStringList labelsOf(const QList<int> &indexes) const;
    /// Of a player in the archive, or of one who was merged into them.
    std::optional<int> indexOf(const QString &playerId) const;
};

/// Only the party, its count of matches and its players, for which nothing is replayed.
Result<Recap> partyStandings(Archive &archive, const Party &party);
Result<Recap> recapOf(Archive &archive, const Party &party);

} // namespace goodcard
