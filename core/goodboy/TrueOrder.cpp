#include "core/goodboy/TrueOrder.h"

namespace goodcard::goodboy {

namespace {

/// A story that is longer, or harder to untangle, keeps the best order that was found by then.
constexpr qsizetype mostSteps = 200;
constexpr int mostTries = 20'000;

/// Tries the ways in which the card could have gone, the told order first, and keeps the one with the fewest gaps.
class Untangler {
public:
    Untangler(const State &state, const Tally &counted)
        : m_told(counted.events)
        , m_marksToLose(state.rules.marksToLose)
        , m_marks(counted.marks.size(), 0)
        , m_used(m_told.size(), false)
        , m_best(m_told)
        , m_fewestGaps(gapsIn(m_told))
    {
        // Also of those who came back, since the card did not wait for them.
        for (const LedgerLine &line : state.play.ledger.toList()) {
            if (line.fact.kind == Fact::Left)
                m_leavings.append(line.fact);
        }
        if (m_told.size() <= mostSteps)
            goOnFrom(state.firstHandler, 0);
    }

    const QList<Event> &best() const { return m_best; }

private:
    bool isOut(Seat seat) const { return m_marks[seat] >= m_marksToLose; }

    void goOnFrom(Seat handler, int gaps)
    {
        if (gaps >= m_fewestGaps || ++m_tries > mostTries)
            return;
        if (!m_used.contains(false)) {
            m_best = m_story;
            m_fewestGaps = gaps;
            return;
        }

        for (const Seat author : {handler, nobody}) {
            for (qsizetype index = 0; index < m_told.size(); ++index) {
                if (m_told[index].fact.author == author && fits(index, handler))
                    take(index, handler, gaps);
            }
        }
        passOnIfGone(handler, gaps);
        if (const qsizetype earliest = m_used.indexOf(false); !fits(earliest, handler))
            take(earliest, handler, gaps + 1);
    }

    bool fits(qsizetype index, Seat handler) const
    {
        const Event &step = m_told[index];
        const bool isTheirs = step.fact.author == handler || (step.fact.author == nobody && step.fact.other != handler);
        return !m_used[index] && isTheirs && isOut(step.fact.other) == (step.effect == Event::NoEffect);
    }

    void take(qsizetype index, Seat handler, int gaps)
    {
        const Event &step = m_told[index];
        const int mark = step.gaveAnX() ? 1 : 0;
        m_used[index] = true;
        m_marks[step.fact.other] += mark;

        Event::Effect effect = step.effect;
        if (step.gaveAnX())
            effect = isOut(step.fact.other) ? Event::PutOut : Event::Marked;
        m_story.append(follow(handler, step.fact, effect));
        goOnFrom(handler, gaps);

        m_story.removeLast();
        m_marks[step.fact.other] -= mark;
        m_used[index] = false;
    }

    /// A leaver who had the card gave it to the player with whom they had a word.
    void passOnIfGone(Seat handler, int gaps)
    {
        const auto leaving = std::ranges::find(m_leavings, handler, &Fact::author);
        if (leaving == m_leavings.end() || leaving->other == handler)
            return;
        const Fact fact = m_leavings.takeAt(leaving - m_leavings.begin());
        m_story.append({fact, Event::CardMoved, handler, fact.other});
        goOnFrom(fact.other, gaps);
        m_story.removeLast();
        m_leavings.append(fact);
    }

    QList<Event> m_told;
    QList<Fact> m_leavings;
    int m_marksToLose;
    QList<int> m_marks;
    QList<bool> m_used;
    QList<Event> m_story;
    QList<Event> m_best;
    int m_fewestGaps;
    int m_tries = 0;
};

} // namespace

void putInTrueOrder(const State &state, Tally &counted)
{
    counted.events = Untangler(state, counted).best();
    if (!counted.events.isEmpty())
        counted.handler = counted.events.last().handlerAfter;
}

} // namespace goodcard::goodboy
