#pragma once

#include "core/common/Clock.h"
#include "core/match/Match.h"

namespace goodcard {

/// Players who vouch for something, each with the PIN that they typed.
using Witnesses = QList<std::pair<Seat, QString>>;

/// Who may open a seat: its PIN and its phone. Both are kept hashed in the match's annex, so they survive a restart
/// and are never exported.
class SeatLocks {
public:
    static constexpr int pinLength = 4;

    SeatLocks(Match &match, const Clock &clock);

    bool hasPin(Seat seat) const { return !of(seat).pin.isEmpty(); }
    bool hasFormerPin(Seat seat) const { return !hasPin(seat) && !of(seat).formerPin.isEmpty(); }
    /// A seat's first PIN. Digits of any script count as the same.
    Attempt choosePin(Seat seat, const QString &pin);
    /// The same with the PIN of their last match, for a player whose phone vouches for them.
    Attempt keepFormerPin(Seat seat);
    /// After three wrong tries in a row, each further one doubles the wait before the next. For a seat that has no PIN
    /// it takes the former one, and keeps it.
    Attempt checkPin(Seat seat, const QString &pin);
    /// Remembers each player's PIN from their last match.
    Result<void> offerFormerPins(Archive &archive);

    /// Those who may vouch for `seat`, or for the table: anyone else, but only those with a PIN where two have one.
    QList<Seat> witnessesFor(Seat seat = -1) const;
    /// Two different players of those, each with their PIN if they have one.
    Attempt checkTwo(const Witnesses &witnesses, Seat seat = -1);
    /// Two other players vouch, the table is told, and the seat loses its PIN and its phone.
    Attempt reset(Seat seat, const Witnesses &witnesses);

    /// How a phone is known once it has shown its token, which is never stored.
    static QByteArray phoneWith(const QByteArray &token);
    bool hasPhone(Seat seat) const { return !phoneOf(seat).isEmpty(); }
    /// Also of a player who has left.
    QByteArray phoneOf(Seat seat) const { return of(seat).phone; }
    std::optional<Seat> seatOfPhone(const QByteArray &phone) const;
    /// Those that a reset took off their seats, until they are found.
    QByteArrayList lostPhones() const { return m_match.annex().lostPhones; }
    Result<void> markFound(const QByteArray &phone);
    /// Asks nobody. An empty `phone` frees the seat.
    Result<void> setPhone(Seat seat, const QByteArray &phone);
    /// Frees the seat, but remembers whose phone that is.
    Result<void> restPhone(Seat seat);
    /// The seat that the phone had, until its player left or it was taken off.
    std::optional<Seat> formerSeatOf(const QByteArray &phone) const;

private:
    SeatAnnex of(Seat seat) const { return m_match.annex().seats.value(seat); }
    Result<void> change(Seat seat, const std::function<void(SeatAnnex &)> &edit);
    Attempt checkChoosable(Seat seat) const;
    Result<void> keepPin(Seat seat, const QByteArray &record);

    Match &m_match;
    const Clock &m_clock;
};

} // namespace goodcard
