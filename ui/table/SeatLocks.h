#pragma once

#include "core/common/Clock.h"
#include "core/match/Match.h"

namespace goodcard {

/// Who may open a seat: its PIN and its phone. Both are kept hashed in the match's notes, so they survive a restart
/// and are never exported. `Match::notesChanged` announces a change.
class SeatLocks {
public:
    static constexpr int pinLength = 4;

    SeatLocks(Match &match, const Clock &clock);

    bool hasPin(Seat seat) const;
    /// Digits of any script count as the same PIN.
    Attempt setPin(Seat seat, const QString &pin);
    /// After three wrong tries in a row, each further one doubles the wait before the next.
    Attempt checkPin(Seat seat, const QString &pin);

    bool hasPhone(Seat seat) const;
    Result<void> setPhone(Seat seat, const QByteArray &token);
    Result<void> freePhone(Seat seat);
    std::optional<Seat> seatOfPhone(const QByteArray &token) const;

    /// Secret card: two other players vouch, the table is told, and the seat loses its PIN and its phone.
    Attempt reset(Seat seat, const QList<std::pair<Seat, QString>> &witnessPins);

private:
    Match &m_match;
    const Clock &m_clock;
};

} // namespace goodcard
