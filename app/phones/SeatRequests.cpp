#include "app/phones/SeatRequests.h"

#include "app/phones/Limits.h"

namespace goodcard::phones {

SeatRequests::SeatRequests(Room &room, PhoneSeating &seating)
    : m_seating(seating)
{
    // Queued, so that no move is made from inside the announcement of another.
    connect(&seating, &PhoneSeating::changed, this, &SeatRequests::seatTheAdmitted, Qt::QueuedConnection);
    connect(&room, &Room::started, this, [this](Table *next) {
        for (SeatRequest &request : m_requests) {
            if (!request.seat && request.table->summary().over)
                request.table = next;
        }
        emit changed();
    });
    connect(&room, &Room::removed, this, [this](const QString &id) {
        m_requests.removeIf([&](const SeatRequest &request) { return request.table->id() == id; });
        emit changed();
    });
}

Attempt SeatRequests::add(const SeatRequest &request)
{
    drop(request.phone);
    if (m_requests.size() >= limit::seatRequests)
        m_requests.removeIf([](const SeatRequest &other) { return other.stage == SeatRequest::Declined; });
    if (m_requests.size() >= limit::seatRequests)
        return Refusal::TooManyRequests;
    m_requests.append(request);
    emit changed();
    return {};
}

void SeatRequests::drop(const QByteArray &phone)
{
    if (m_requests.removeIf([&](const SeatRequest &request) { return request.phone == phone; }) > 0)
        emit changed();
}

std::optional<SeatRequest> SeatRequests::of(const QByteArray &phone) const
{
    const auto found = std::ranges::find(m_requests, phone, &SeatRequest::phone);
    return found == m_requests.end() ? std::nullopt : std::optional(*found);
}

QList<SeatRequest> SeatRequests::open() const
{
    QList<SeatRequest> open = m_requests;
    open.removeIf([](const SeatRequest &request) {
        return request.stage == SeatRequest::Admitted ? !needsReset(request) : request.stage == SeatRequest::Declined;
    });
    return open;
}

void SeatRequests::answerFirst(bool admit)
{
    const auto first = std::ranges::find(m_requests, open().value(0).phone, &SeatRequest::phone);
    if (first == m_requests.end())
        return;
    first->stage = admit ? SeatRequest::Admitted : SeatRequest::Declined;
    seatTheAdmitted();
    emit changed();
}

bool SeatRequests::needsReset(const SeatRequest &request)
{
    // A guest who asks for a seat with a PIN has given it.
    return request.seat && request.table->state().usesPins()
        && request.table->state().seats.value(*request.seat).isOnlyOnPhone();
}

void SeatRequests::seatTheAdmitted()
{
    const QList<SeatRequest> requests = m_requests;
    for (const SeatRequest &request : requests) {
        const bool isMoot = request.table->locks().seatOfPhone(request.phone)
            || (request.seat
                && (request.table->summary().over || !seatedOf(request.table->state().view).value(*request.seat)));
        if (isMoot || (request.stage == SeatRequest::Admitted && trySeating(request)))
            drop(request.phone);
    }
}

bool SeatRequests::trySeating(const SeatRequest &request)
{
    Table &table = *request.table;
    const TableState &state = table.state();
    if (needsReset(request) || table.summary().over || (!request.seat && (state.round() || state.buildUp)))
        return false;
    const Seat seat = request.seat.value_or(Seat(state.seats.size()));
    const Attempt joined = request.seat ? Attempt() : table.attempt(Join{request.name});
    table.check(joined.then([&] { return m_seating.seat(table, seat, request.phone); }));
    return true;
}

} // namespace goodcard::phones
