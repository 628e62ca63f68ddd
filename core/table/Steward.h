#pragma once

#include "core/common/Alarm.h"
#include "core/match/Match.h"
#include "core/table/TableState.h"

namespace goodcard {

class Table;

/// Runs a match of best card! while nobody sits at the laptop. It counts what the phones call for, and takes the steps
/// that follow by themselves: closing a vote, turning the cards over and naming the winners. It takes those only while
/// the latest move is the phones' or its own, so any move at the laptop stops it, and so does an undo.
class Steward {
public:
    Steward(Table &table, Match &match, const Clock &clock);

    /// That player calls for something, or takes their call back. A call that comes late, or twice, does nothing.
    Attempt back(Seat seat, Proposal::Kind kind, int about, bool backs = true);
    /// The host is about to overrule the table, so what would have followed waits as after a move of theirs.
    void yieldToLaptop();
    /// A table cannot start a match, so the room says how.
    void setRematch(std::function<Attempt()> start) { m_startRematch = std::move(start); }

    // For the table.
    /// Fills in its part of `state`, and waits for what is due next. `move` is the type of the move just made, if any.
    void plan(TableState &state, const QString &move, bool wallIsBehind);
    /// Keeps `annex` in step with a move of that type, in its transaction.
    void follow(Annex &annex, const QString &move, const Game &after) const;
    /// The amendment for a move that the phones make.
    static void letPhonesLead(Annex &annex, const Game &after);

private:
    enum class Step { None, CloseVote, Reveal, TellWinners };

    QList<Proposal> proposalsIn(const TableState &state) const;
    Step stepIn(const TableState &state) const;
    Attempt carryOut(Proposal::Kind kind);
    void goOn();

    Table &m_table;
    Match &m_match;
    std::function<Attempt()> m_startRematch;
    Alarm m_alarm;
    Step m_step = Step::None;
    QDateTime m_stepAt; ///< Not stored: after a restart the table has the whole wait again.
};

} // namespace goodcard
