// The part of Table with what a player of best card! does besides looking and voting.

#include "core/table/Table.h"

namespace goodcard {

Attempt Table::windTimer(const Origin &origin)
{
    if (!m_told.bestCard())
        return Refusal::OtherGame;
    const QDateTime now = m_clock.now();
    const QDateTime end = m_told.deadline();
    // Several phones may tap at once, and each means to start it.
    if (origin.isPhone && end.isValid() && end > now)
        return {};
    return attempt(bestcard::SetTimer{end.isValid() ? std::max(now, end).addSecs(60) : now.addSecs(120)}, origin);
}

Attempt Table::sitOut(Seat seat, bool sitsOut)
{
    if (!m_told.bestCard() || m_told.practice)
        return Refusal::OtherGame;
    if (const Objection objection = checkSeated(seatedOf(m_ahead.view), seat))
        return *objection;
    QList<Seat> seats = m_ahead.sittingOutNext;
    seats.removeAll(seat);
    if (sitsOut)
        seats.append(seat);
    return m_queue.setSittingOut(seats);
}

Attempt Table::leave(Seat seat)
{
    if (!m_told.bestCard() || m_told.practice)
        return Refusal::OtherGame;
    if (m_ahead.leavers.contains(seat) || !seatedOf(m_ahead.view).value(seat, true))
        return {};
    return m_queue.add({writeMove(Leave{seat})});
}

Attempt Table::claimToHold(Seat seat, bestcard::Card card)
{
    if (!m_told.practice || !m_told.bestCard())
        return Refusal::OtherGame;
    if (!m_told.round())
        return Refusal::NoRoundOpen;
    bestcard::Talk talk = m_ahead.talk;
    // What has been said stays said.
    if (!talk.claims.at(seat))
        talk.claims[seat] = card;
    setTalk(talk);
    return {};
}

} // namespace goodcard
