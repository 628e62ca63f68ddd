#pragma once

#include "core/common/Clock.h"
#include "core/match/Match.h"

namespace goodcard {

/// Players who vouch for something, each with the PIN that they typed.
using Witnesses = QList<std::pair<Seat, QString>>;

/// Who may open a seat: its PIN and its phone. Both are kept hashed in the match's notes, so they survive a restart
/// and are never exported. `Match::notesChanged` announces a change.
class SeatLocks {
public:
    static constexpr int pinLength = 4;

    SeatLocks(Match &match, const Clock &clock);

    bool hasPin(Seat seat) const;
    QDateTime pinChosenAt(Seat seat) const;
    /// Digits of any script count as the same PIN.
    Attempt setPin(Seat seat, const QString &pin);
    /// After three wrong tries in a row, each further one doubles the wait before the next.
    Attempt checkPin(Seat seat, const QString &pin);

    /// Remembers each player's PIN from their last match. `checkPin` takes it for a seat that has none, and keeps it.
    Result<void> offerFormerPins(Archive &archive);
    bool hasFormerPin(Seat seat) const;
    /// For a player whose phone vouches for them.
    Attempt keepFormerPin(Seat seat);
    /// Two different players other than `seat`, each with their PIN. One who has none will do only where fewer than
    /// two have one.
    Attempt checkTwo(const Witnesses &witnesses, Seat seat = -1);

    /// How a phone is known once it has shown its token, which is never stored.
    static QByteArray phoneWith(const QByteArray &token);
    bool hasPhone(Seat seat) const { return !phoneOf(seat).isEmpty(); }
    /// Also of a player who has left.
    QByteArray phoneOf(Seat seat) const;
    Result<void> setPhone(Seat seat, const QByteArray &phone);
    Result<void> freePhone(Seat seat) { return setPhone(seat, {}); }
    std::optional<Seat> seatOfPhone(const QByteArray &phone) const;
    /// Those that a reset took off their seats, until they are found.
    QByteArrayList lostPhones() const;
    Result<void> markFound(const QByteArray &phone);

    /// Secret card: two other players vouch, the table is told, and the seat loses its PIN and its phone.
    Attempt reset(Seat seat, const Witnesses &witnesses);

private:
    Result<void> keepPin(Seat seat, const QByteArray &record);

    Match &m_match;
    const Clock &m_clock;
};

} // namespace goodcard
