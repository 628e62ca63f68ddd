#include "ui/goodboy/CheckIn.h"

#include "ui/privacy/SeatLocks.h"

namespace goodcard::goodboy {

namespace {

// One letter a seat.
constexpr auto checkInNote = "check-in";
constexpr char seatCalled = 'c';
constexpr char seatSkipped = 's';
constexpr char seatAtRest = '-';

} // namespace

CheckIn::CheckIn(Table table)
    : m_table(std::move(table))
{
}

QList<Seat> CheckIn::waiting() const
{
    const SeatLocks locks(*m_table.match, m_table.desk.clock());
    const QList<bool> &seated = m_table.view().seated;
    const QByteArray states = m_table.match->note(checkInNote).leftJustified(seated.size(), seatAtRest);
    QList<Seat> seats;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        const bool due = states[seat] == seatCalled || (states[seat] == seatAtRest && !locks.hasPin(seat));
        if (due && seated[seat] && !isOnPhone(seat))
            seats.append(seat);
    }
    return seats;
}

bool CheckIn::isOnPhone(Seat seat) const
{
    const SeatLocks locks(*m_table.match, m_table.desk.clock());
    return locks.hasPhone(seat) && !locks.hasPin(seat);
}

bool CheckIn::lacksWitnesses() const
{
    const SeatLocks locks(*m_table.match, m_table.desk.clock());
    const QList<bool> &seated = m_table.view().seated;
    int pins = 0;
    bool atRisk = false;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        pins += seated[seat] && locks.hasPin(seat) ? 1 : 0;
        atRisk |= seated[seat] && isOnPhone(seat);
    }
    return atRisk && pins < 2;
}

Result<void> CheckIn::callEveryone()
{
    return m_table.match->setNote(checkInNote, QByteArray(m_table.view().seated.size(), seatCalled));
}

Result<void> CheckIn::markSeen(Seat seat)
{
    return mark({seat}, seatAtRest);
}

Result<void> CheckIn::skip(const QList<Seat> &seats)
{
    return mark(seats, seatSkipped);
}

Result<void> CheckIn::mark(const QList<Seat> &seats, char state)
{
    QByteArray states = m_table.match->note(checkInNote).leftJustified(m_table.view().seated.size(), seatAtRest);
    for (const Seat seat : seats)
        states[seat] = state;
    return m_table.match->setNote(checkInNote, states);
}

} // namespace goodcard::goodboy
