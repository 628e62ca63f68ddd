#include "core/goodboy/Following.h"

#include "core/goodboy/Counter.h"

#include <QHash>

#include <deque>

namespace goodcard::goodboy {

namespace {

/// One way through the facts. They are known by their index, so a lower one is earlier.
class Walk {
public:
    enum Guide { TheCard, TheTimes };

    Walk(const State &state, const QList<Fact> &facts, Guide guide)
        : m_facts(facts)
        , m_counter(state, {})
        , m_own(state.play.seated.size())
        , m_named(state.play.seated.size(), 0)
    {
        QHash<Seat, qsizetype> latestLeavings;
        for (qsizetype index = 0; index < facts.size(); ++index) {
            if (facts[index].kind == Fact::Left)
                latestLeavings.insert(facts[index].author, index);
            if (facts[index].kind == Fact::Returned) {
                m_returns.insert(latestLeavings.value(facts[index].author), index);
            } else if (facts[index].entry > 0) {
                m_own[facts[index].author].push_back(index);
                ++m_named[facts[index].other];
            } else {
                (facts[index].kind == Fact::Adjustment ? m_adjustments : m_roster).append(index);
            }
        }
        while (step(guide)) { }
        for (const qsizetype index : m_roster + m_adjustments)
            countDeedOfHost(index);
    }

    const Tally &result() const { return m_counter.result(); }

private:
    /// A return counts at once after its leaving, so that no entry that was made late falls into the absence.
    void countDeedOfHost(qsizetype index)
    {
        m_counter.count(m_facts[index]);
        if (m_returns.contains(index))
            m_counter.count(m_facts[m_returns.value(index)]);
    }

    /// Counts one entry, or one joining or leaving that is due before it. False once no entry is left.
    bool step(Guide guide)
    {
        const std::optional<Seat> author = nextAuthor(guide);
        if (!author)
            return false;
        const qsizetype next = m_own[*author].front();
        const auto due = std::ranges::find_if(m_roster, [&](qsizetype index) { return isDue(index, next); });
        if (due != m_roster.end()) {
            countDeedOfHost(m_roster.takeAt(due - m_roster.begin()));
        } else {
            m_own[*author].pop_front();
            --m_named[m_facts[next].other];
            m_counter.count(m_facts[next]);
        }
        return true;
    }

    std::optional<Seat> nextAuthor(Guide guide) const
    {
        if (const Seat handler = result().handler; guide == TheCard && !m_own[handler].empty())
            return handler;
        // Across a gap, the likeliest to have got the card is whoever passes it on more often than they are given it.
        std::optional<std::tuple<bool, qsizetype, Seat>> best;
        for (Seat seat = 0; seat < m_own.size(); ++seat) {
            if (m_own[seat].empty())
                continue;
            const std::tuple rank(guide == TheCard && std::ssize(m_own[seat]) <= m_named[seat], m_own[seat].front(),
                                  seat);
            best = std::min(best.value_or(rank), rank);
        }
        return best ? std::optional(std::get<Seat>(*best)) : std::nullopt;
    }

    /// Nobody is in an entry before they join or after they leave, whatever its time says.
    bool isDue(qsizetype index, qsizetype next) const
    {
        const Seat seat = m_facts[index].author;
        const bool hasCard = result().handler == seat;
        if (m_facts[index].kind == Fact::Joined)
            return index < next || hasCard || m_facts[next].author == seat || m_facts[next].other == seat;
        if (m_returns.contains(index))
            return (m_own[seat].empty() || m_own[seat].front() > index) && (index < next || hasCard);
        return m_own[seat].empty() && m_named[seat] == 0 && (index < next || hasCard);
    }

    const QList<Fact> &m_facts;
    Counter m_counter;
    QList<std::deque<qsizetype>> m_own; ///< Each author's entries that are still to count.
    QList<int> m_named; ///< In how many of those each seat is the other player.
    QList<qsizetype> m_roster;
    QHash<qsizetype, qsizetype> m_returns; ///< By the leaving that each ends.
    QList<qsizetype> m_adjustments;
};

} // namespace

Tally followCard(const State &state, const QList<Fact> &facts)
{
    Tally followed = Walk(state, facts, Walk::TheCard).result();
    if (gapsIn(followed.events) == 0)
        return followed;
    Tally timed = Walk(state, facts, Walk::TheTimes).result();
    return gapsIn(timed.events) <= gapsIn(followed.events) ? timed : followed;
}

} // namespace goodcard::goodboy
