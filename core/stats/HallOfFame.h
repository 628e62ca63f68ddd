#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// Local days, both included. A null one leaves that end open.
struct Period {
    QDate first;
    QDate last;
};

/// What one player did in the finished matches of one game, or of both.
struct Record {
    int matches = 0;
    int wins = 0; ///< A shared win counts for each winner.
    int sharedWins = 0; ///< Among them.
    double weight = 0; ///< What players are ranked by: a win that k of them share weighs 1/k.
    int streak = 0; ///< Wins in a row up to their latest match. Matches without them do not break it.
    int longestStreak = 0;
    int bestCardsHeld = 0;
    int bluffsWon = 0;
    int ballotsCast = 0;
    int ballotsRight = 0;
    int catchesMade = 0;
    int catchesSuffered = 0;
    QList<int> wonMatches; ///< Indexes into `HallOfFame::matches`, ascending.

    int soleWins() const { return wins - sharedWins; }
};

struct FameEntry {
    QString id;
    QString name;
    QString label; ///< Told apart from a namesake.
    QList<Player> merged; ///< Those who count as this player.
    Record overall;
    std::array<Record, gameWords.size()> byGame;
    QStringList nemeses; ///< The labels of whoever caught them most.
    int nemesisCatches = 0;

    /// Without a game, both.
    const Record &record(std::optional<GameKind> game) const { return game ? byGame.at(size_t(*game)) : overall; }
};

struct PastMatch {
    GameKind game = GameKind::GoodBoy;
    QDateTime playedAt;
    QString id;
    QList<int> entries; ///< By seat, indexes into `HallOfFame::players`.
    int winners = 0;
};

struct HallOfFame {
    QList<PastMatch> matches; ///< Oldest first.
    QList<FameEntry> players; ///< Whoever played in one of them, in order of first appearance.
};

/// Adds up the summaries of the finished matches whose result has been told; nothing is replayed.
Result<HallOfFame> hallOfFame(Archive &archive, Period period = {});
/// The same for those that ended between two instants, both included. A null one leaves that end open.
Result<HallOfFame> hallOfFame(Archive &archive, const QDateTime &first, const QDateTime &last);

} // namespace goodcard
