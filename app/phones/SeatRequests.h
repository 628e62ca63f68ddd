#pragma once

#include "app/phones/PhoneSeating.h"

namespace goodcard::phones {

/// A guest asks the host for a new seat, or for one that is not theirs to take.
struct SeatRequest {
    enum Stage { Asked, Admitted, Declined };

    QByteArray phone;
    Table *table = nullptr; ///< If it is over, a newcomer waits for the next match.
    std::optional<Seat> seat; ///< Absent for a newcomer.
    QString name;
    Stage stage = Asked;
};

/// The guests who wait for the host, in the order of their asking. A phone has one request at a time.
class SeatRequests : public QObject {
    Q_OBJECT
public:
    SeatRequests(Room &room, PhoneSeating &seating);

    Attempt add(const SeatRequest &request);
    void drop(const QByteArray &phone);
    std::optional<SeatRequest> of(const QByteArray &phone) const;

    /// Those that the host has still to answer.
    QList<SeatRequest> open() const;
    /// The seat comes as soon as the match allows: between rounds, or once witnesses have reset it.
    void answerFirst(bool admit);
    /// The host's word is not enough for it.
    static bool needsReset(const SeatRequest &request);

signals:
    void changed();

private:
    void seatTheAdmitted();
    /// True if there is nothing more to wait for.
    bool trySeating(const SeatRequest &request);

    PhoneSeating &m_seating;
    QList<SeatRequest> m_requests;
};

} // namespace goodcard::phones
