#include "core/goodboy/Counter.h"

namespace goodcard::goodboy {

Counter::Counter(const State &state, const QList<Seat> &absent)
    : m_limit(state.rules.marksToLose)
{
    const qsizetype seats = state.play.seated.size();
    m_tally.marks.fill(0, seats);
    m_tally.catches.fill(0, seats);
    m_tally.present.fill(true, seats);
    m_tally.left.fill(false, seats);
    m_tally.handler = state.firstHandler;
    for (const Seat seat : absent)
        m_tally.present[seat] = false;
}

void Counter::count(const Fact &fact)
{
    Event event{fact, Event::TooLate, m_tally.handler, m_tally.handler};
    // An adjustment and a return always count, so that they can bring a player back in.
    if (!m_tally.survivor || fact.kind == Fact::Adjustment || fact.kind == Fact::Returned) {
        event.gap = fact.entry > 0 && fact.author != m_tally.handler;
        if (fact.entry > 0)
            m_tally.handler = fact.author;
        event.effect = takeEffect(fact);
        const std::optional<Seat> survivor = m_tally.survivor;
        if (fact.kind != Fact::Challenge)
            lookForSurvivor(fact.at);
        if (survivor && m_tally.survivor != survivor)
            catchUpOnRoster(*survivor, fact.at);
        event.handlerAfter = m_tally.handler;
    } else if (fact.kind == Fact::Joined || fact.kind == Fact::Left) {
        m_lateRoster.append(fact);
    }
    m_tally.events.append(event);
}

/// The ending has been overturned, so those who came and went after it matter again.
void Counter::catchUpOnRoster(Seat formerSurvivor, const QDateTime &at)
{
    const QList<Fact> facts = std::exchange(m_lateRoster, {});
    for (const Fact &fact : facts)
        takeEffect(fact);
    m_tally.survivor = formerSurvivor;
    lookForSurvivor(at);
}

Event::Effect Counter::takeEffect(const Fact &fact)
{
    switch (fact.kind) {
    case Fact::Catch:
        if (m_tally.left[fact.other] || m_tally.marks[fact.other] >= m_limit)
            return Event::NoEffect;
        ++m_tally.catches[fact.author];
        if (++m_tally.marks[fact.other] == m_limit)
            return Event::PutOut;
        m_tally.handler = fact.other;
        return Event::Marked;
    case Fact::Challenge:
    case Fact::HandOver:
        if (m_tally.left[fact.other] || m_tally.marks[fact.other] >= m_limit)
            return Event::NoEffect;
        m_tally.handler = fact.other;
        return Event::CardMoved;
    case Fact::Adjustment:
        m_tally.marks[fact.author] = std::clamp(m_tally.marks[fact.author] + fact.amount, 0, m_limit);
        return passOnIfGone(fact);
    case Fact::Joined: m_tally.present[fact.author] = !m_tally.left[fact.author]; return Event::Noted;
    case Fact::Left:
        m_tally.present[fact.author] = false;
        m_tally.left[fact.author] = true;
        return passOnIfGone(fact);
    case Fact::Returned:
        m_lateRoster.removeIf([&](const Fact &late) { return late.author == fact.author; });
        m_tally.present[fact.author] = true;
        m_tally.left[fact.author] = false;
        return Event::Noted;
    }
    return Event::Noted;
}

/// The card goes to `fact.other` or, if they are not in either, to the next player who is.
Event::Effect Counter::passOnIfGone(const Fact &fact)
{
    if (m_tally.handler != fact.author || isIn(fact.author))
        return Event::Noted;
    const int seats = int(m_tally.marks.size());
    for (int step = 0; step < seats; ++step) {
        if (const Seat seat = (fact.other + step) % seats; isIn(seat)) {
            m_tally.handler = seat;
            return Event::CardMoved;
        }
    }
    return Event::Noted;
}

void Counter::lookForSurvivor(const QDateTime &at)
{
    int playersIn = 0;
    Seat lastIn = 0;
    for (Seat seat = 0; seat < m_tally.marks.size() && playersIn < 2; ++seat) {
        if (isIn(seat)) {
            ++playersIn;
            lastIn = seat;
        }
    }
    if (playersIn > 1) {
        m_tally.survivor.reset();
    } else if (playersIn == 1 && m_tally.survivor != lastIn) {
        m_tally.survivor = lastIn;
        m_tally.survivedAt = at;
    }
}

} // namespace goodcard::goodboy
