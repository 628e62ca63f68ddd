// The part of Table that guards a secret match of Good Boy! while it is played: check-ins, pages and the deadline.

#include "core/table/Table.h"

namespace goodcard {

QList<SeatState> Table::readSeats() const
{
    const qsizetype count = namesOf(m_match->publicView()).size();
    const auto *setup = std::get_if<goodboy::Setup>(&m_match->file().setup);
    const bool isSecretDraw = setup && setup->rules.secret && !setup->rules.openStart;

    QList<SeatState> seats;
    for (Seat seat = 0; seat < count; ++seat) {
        const SeatAnnex kept = m_match->annex().seats.value(seat);
        SeatState state{.hasPin = !kept.pin.isEmpty(), .pinChosenAt = kept.pinChosenAt, .checkIn = kept.checkIn};
        if (m_ahead.practice && seat > 0)
            state.place = PlayedAt::Bot;
        else if (!kept.phone.isEmpty())
            state.place = PlayedAt::Phone;
        // A joiner was not in the draw. In a match that counts by time, choosing a PIN was the briefing.
        if (isSecretDraw && seat < setup->players.size())
            state.briefed = kept.briefed || (!setup->rules.followCard && state.hasPin);
        seats.append(state);
    }
    return seats;
}

Attempt Table::markCheckIn(const QList<Seat> &seats, SeatAnnex::Call call)
{
    return m_match->changeAnnex([&](Annex &annex) {
        for (const Seat seat : seats)
            annex.seats[seat].checkIn = call;
    });
}

void Table::callCheckIn()
{
    QList<Seat> seats = seatsOf(seatedOf(m_ahead.view));
    seats.removeIf([this](Seat seat) { return m_ahead.seats.at(seat).place != PlayedAt::Laptop; });
    if (m_ahead.allows(Action::CallCheckIn))
        check(markCheckIn(seats, SeatAnnex::Called));
}

void Table::passOver(const QList<Seat> &seats)
{
    check(markCheckIn(seats, SeatAnnex::Skipped));
    takeTurn({});
}

Attempt Table::stepUp(Seat seat)
{
    if (m_ahead.phase() != Phase::CheckIn)
        return Refusal::NotCalled;
    if (const Objection objection = checkSeated(seatedOf(m_ahead.view), seat))
        return *objection;
    if (m_ahead.seats.at(seat).isOnlyOnPhone())
        return Refusal::SeatHasPhone;
    takeTurn({Turn::Visit, seat});
    return {};
}

Attempt Table::openPage(const QString &pin, bool choosing)
{
    if (m_ahead.turn.kind != Turn::Visit)
        return Refusal::NotCalled;
    const Seat seat = m_ahead.turn.seat;
    const SeatState player = m_ahead.seats.at(seat);
    if (player.isOnlyOnPhone() || (choosing && player.hasPin))
        return Refusal::SeatJustTaken;

    Attempt unlocked;
    if (m_ahead.usesPins())
        unlocked = choosing ? locks().choosePin(seat, pin) : locks().checkPin(seat, pin);
    // The visit counts from here on, so the next player is called however this page comes to be covered.
    return unlocked.then([&] { return markCheckIn({seat}, SeatAnnex::AtRest); });
}

Attempt Table::markBriefed(Seat seat)
{
    return m_match->changeAnnex([seat](Annex &annex) { annex.seats[seat].briefed = true; });
}

Attempt Table::checkEarlyEnd(const Witnesses &witnesses)
{
    return m_ahead.endingTakesTwo() ? locks().checkTwo(witnesses) : Attempt();
}

bool Table::isEarlier(const QDateTime &endsAt) const
{
    const QDateTime former = m_ahead.deadline();
    return endsAt.isValid() && (!former.isValid() || endsAt < former);
}

Attempt Table::moveDeadline(const QDateTime &endsAt, const Witnesses &witnesses)
{
    const Attempt allowed = isEarlier(endsAt) ? checkEarlyEnd(witnesses) : Attempt();
    return allowed.then([&] { return attempt(goodboy::SetDeadline{endsAt}); });
}

void Table::markDrawn()
{
    m_ahead.drewFirstHandler = true;
    update();
}

} // namespace goodcard
