#pragma once

#include "ui/goodboy/Table.h"

namespace goodcard::goodboy {

/// Who is still to come to the laptop: everyone once the table calls a check-in, and anyone without a PIN.
/// It is kept in the match's notes, so a restart carries on with the same player.
class CheckIn {
public:
    explicit CheckIn(Table table);

    /// In seat order.
    QList<Seat> waiting() const;
    /// They have a phone and no PIN, so the laptop cannot open their page.
    bool isOnPhone(Seat seat) const;
    /// Whether such a seat could not be reset, for want of two players with PINs.
    bool lacksWitnesses() const;

    Result<void> callEveryone();
    Result<void> markSeen(Seat seat);
    Result<void> skip(const QList<Seat> &seats);

private:
    Result<void> mark(const QList<Seat> &seats, char state);

    Table m_table;
};

} // namespace goodcard::goodboy
