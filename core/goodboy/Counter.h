#pragma once

#include "core/goodboy/Tally.h"

namespace goodcard::goodboy {

/// Applies facts one at a time, in whatever order it is given them.
class Counter {
public:
    /// `absent` are not in the match until they join.
    Counter(const State &state, const QList<Seat> &absent);

    void count(const Fact &fact);
    const Tally &result() const { return m_tally; }

private:
    bool isIn(Seat seat) const { return m_tally.present[seat] && m_tally.marks[seat] < m_limit; }
    void catchUpOnRoster(Seat formerSurvivor, const QDateTime &at);
    Event::Effect takeEffect(const Fact &fact);
    Event::Effect passOnIfGone(const Fact &fact);
    void lookForSurvivor(const QDateTime &at);

    int m_limit;
    Tally m_tally;
    QList<Fact> m_lateRoster; ///< Joining and leaving that came when only one player was in.
};

} // namespace goodcard::goodboy
