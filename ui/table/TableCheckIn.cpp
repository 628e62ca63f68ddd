// The part of Table that guards a secret match of Good Boy! while it is played: check-ins, pages and the deadline.

#include "ui/table/Table.h"

namespace goodcard {

namespace {

/// A letter for each seat.
constexpr auto checkInNote = "check-in";

QString briefedNote(Seat seat)
{
    return "briefed/" + QString::number(seat + 1);
}

} // namespace

QList<SeatState> Table::readSeats() const
{
    const SeatLocks seatLocks = locks();
    const qsizetype count = namesOf(m_match->publicView()).size();
    const QByteArray calls = m_match->note(checkInNote).leftJustified(count, SeatState::AtRest, true);
    const auto *setup = std::get_if<goodboy::Setup>(&m_match->file().setup);
    const bool isSecretDraw = setup && setup->rules.secret && !setup->rules.openStart;

    QList<SeatState> seats;
    for (Seat seat = 0; seat < count; ++seat) {
        SeatState state{.hasPin = seatLocks.hasPin(seat),
                        .pinChosenAt = seatLocks.pinChosenAt(seat),
                        .checkIn = SeatState::Call(calls[seat])};
        if (m_ahead.practice && seat > 0)
            state.place = PlayedAt::Bot;
        else if (seatLocks.hasPhone(seat))
            state.place = PlayedAt::Phone;
        // A joiner was not in the draw. In a match that counts by time, choosing a PIN was the briefing.
        if (isSecretDraw && seat < setup->players.size())
            state.briefed = !m_match->note(briefedNote(seat)).isEmpty() || (!setup->rules.followCard && state.hasPin);
        seats.append(state);
    }
    return seats;
}

Attempt Table::markCheckIn(const QList<Seat> &seats, SeatState::Call call)
{
    QByteArray calls = m_match->note(checkInNote).leftJustified(m_ahead.seats.size(), SeatState::AtRest);
    for (const Seat seat : seats)
        calls[seat] = call;
    return m_match->setNote(checkInNote, calls);
}

void Table::callCheckIn()
{
    QList<Seat> seats = seatsOf(seatedOf(m_ahead.view));
    seats.removeIf([this](Seat seat) { return m_ahead.seats.at(seat).place != PlayedAt::Laptop; });
    if (m_ahead.allows(Action::CallCheckIn))
        check(markCheckIn(seats, SeatState::Called));
}

void Table::passOver(const QList<Seat> &seats)
{
    check(markCheckIn(seats, SeatState::Skipped));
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
        unlocked = choosing ? locks().setPin(seat, pin) : locks().checkPin(seat, pin);
    // The visit counts from here on, so the next player is called however this page comes to be covered.
    return unlocked.then([&] { return markCheckIn({seat}, SeatState::AtRest); });
}

Attempt Table::markBriefed(Seat seat)
{
    return m_match->setNote(briefedNote(seat), "1");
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
