#pragma once

#include "core/bestcard/Moves.h"
#include "core/bestcard/Scoring.h"
#include "core/common/Chain.h"

namespace goodcard::bestcard {

/// A played round, with the rules that it is scored by.
struct RoundLine {
    PlayedRound round;
    std::optional<Deal> deal;
    int target = Rules().target; ///< It does not count if one of its players had reached this before it.
    bool floorAtZero = false;
    bool playOff = false; ///< Then it counts until a play-off has been won.
    bool followsNewRules = false; ///< Then it counts whoever had reached the target.
};

using LedgerLine = std::variant<RoundLine, Adjust>;

bool isTargetReached(const QList<int> &totals, const QList<bool> &seated, int target);
bool hasSoleLeader(const QList<int> &totals, const QList<bool> &seated);

/// How far a play-off has come.
struct PlayOff {
    std::optional<int> target; ///< Which someone has reached. A new target ends the play-off.
    bool won = false;
};

/// The totals, part of the way down a ledger.
struct Count {
    QList<int> totals;
    bool lastRoundPlayed = false;
    PlayOff playOff;

    /// Nothing for a round that does not count: it is void, or the match had ended before it.
    std::optional<BySeat<Points>> add(const RoundLine &line);
    void add(const Adjust &adjust) { totals[adjust.seat] += adjust.by; }
};

/// The rounds and adjustments of a match. Copies share their lines. Older lines lie in stretches whose effect on the
/// totals is known, so that counting again after a correction need not read them.
class Ledger {
public:
    /// A round whose number is there already takes the place of the earlier one.
    void push(const LedgerLine &line);
    /// `number` must be that of a round in the ledger.
    RoundLine round(int number) const;
    /// Oldest first.
    QList<LedgerLine> toList() const;
    Count count(qsizetype seats) const;

private:
    class Stretch;
    void closeStretch();
    qsizetype stretchOf(int round) const;

    QList<std::shared_ptr<const Stretch>> m_stretches;
    Chain<LedgerLine> m_recent;
    int m_recentLines = 0;
    int m_rounds = 0;
};

} // namespace goodcard::bestcard
