#pragma once

#include "ui/table/Room.h"

#include <QSet>

namespace goodcard::phones {

/// The matches that phones can see, and who sits where. A phone is known by the hash of its token.
class PhoneSeating : public QObject {
    Q_OBJECT
public:
    explicit PhoneSeating(Room &room);

    /// Those that are running, newest first, then the latest to end of each game.
    const QList<Table *> &tables() const { return m_tables; }
    /// Null unless phones can see it.
    Table *find(const QString &id) const;
    /// While the host has it open, and for as long as the phone has a line in it.
    bool seesSetUp(const QByteArray &phone) const;
    /// Whether a phone that has just connected holds a seat or a line.
    bool recognise(const QByteArray &phone);
    /// Its seat was reset, so it may be in a finder's hands.
    bool isLost(const QByteArray &phone) const;

    /// Where it takes the place of another phone, it also takes that one's seats in matches that have no secrets.
    Attempt seat(Table &table, Seat seat, const QByteArray &phone);
    /// Frees the seats of best card!, whose rounds would otherwise wait for phones that are off.
    void returnHandsToLaptop();

signals:
    /// Perhaps only in secret.
    void changed();

private:
    void followLibrary();
    QHash<QString, QByteArray> phonesByPlayer() const;
    void carryPhonesInto(Table *table, const QByteArrayList &signedUp);

    Room &m_room;
    QList<Table *> m_tables;
    /// Seated phones that have been seen. Only these follow into a new match, and not those of last month's party.
    QSet<QByteArray> m_present;
};

} // namespace goodcard::phones
