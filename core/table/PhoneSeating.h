#pragma once

#include "core/table/Table.h"

#include <QSet>

namespace goodcard {

class Room;

/// A guest's request, or a joiner, in the queue of that table.
struct Guest {
    Table *table = nullptr;
    Queued request;
};

/// The matches that phones can see, who sits where, and who waits for a seat. A phone is known by the hash of its
/// token.
class PhoneSeating : public QObject {
    Q_OBJECT
public:
    explicit PhoneSeating(Room &room);

    /// Phones are on.
    void open();
    /// After a restart: phones see that match of the party again, and its phones follow into the next.
    void resume(Table *table);
    /// The host has turned them off. The seats of best card! return to the laptop, or its rounds would wait for them.
    void close();

    /// Those that are running, newest first, then the latest to end of each game. None while phones are off.
    const QList<Table *> &tables() const { return m_tables; }
    /// While the host has it open, and while the phone has a line in it that no result tells them of.
    bool seesSetUp(const QByteArray &phone) const;
    /// Whether a phone that has just connected holds a seat, a line or a promise.
    bool recognise(const QByteArray &phone);

    /// Who last played on it, unless it is lost.
    std::optional<Player> ownerOf(const QByteArray &phone) const;
    /// The row of the set-up that it has signed up for, or that it will follow its player into. -1 if there is none.
    int rowOf(const QByteArray &phone) const;
    /// Its seat was reset, so it may be in a finder's hands.
    bool isLost(const QByteArray &phone) const;

    // What a guest can do. `match` is an id.
    /// Takes the line in that row of the set-up or, without one, the line of that name or a new one.
    Attempt signUp(const QByteArray &phone, const QString &name, std::optional<int> row);
    /// With `askHost`, what needs the host's leave is put to the host and not refused.
    Attempt claim(const QByteArray &phone, const QString &match, Seat seat, const QString &pin, bool askHost);
    Attempt askToJoin(const QByteArray &phone, const QString &match, const QString &name);
    Attempt neverMind(const QByteArray &phone);
    /// The seat for which a phone acts. A player who has left may still deliver something `as` their former seat.
    static std::optional<Seat> seatThatSpeaks(const Table &table, const QByteArray &phone, std::optional<Seat> as);

    std::optional<Guest> requestOf(const QByteArray &phone) const;
    /// Those that wait for the host.
    QList<Guest> unanswered() const;
    /// The seat comes as soon as the match allows: between rounds, with the next match, or once it has been reset.
    Attempt admit(const Guest &guest);
    /// The player in `seat` admits one of the table's `newcomers`. Several may try at once.
    Attempt letIn(Table &table, Seat seat, const QString &name);

    // For the room.
    void watch(Table *table);
    /// A new match takes the phones of its players, and the guests who have asked for one.
    void carryInto(Table *table, const QByteArrayList &signedUp);

signals:
    /// Anything but a secret move.
    void changed();
    /// Perhaps in secret, and then nothing else has changed.
    void seatViewsChanged();
    void tablesChanged();
    /// Without the host having been asked.
    void seatClaimed(const QString &name);

private:
    Table *find(const QString &id) const;
    /// With the laptop's own, also if phones cannot see it.
    QList<Table *> withLaptops() const;
    /// The phone's owner, if they have gone by that name.
    std::optional<Player> ownerCalled(const QByteArray &phone, const QString &name) const;
    Attempt ask(const QByteArray &phone, Table &table, const QString &name, std::optional<Seat> seat);
    void followLibrary();
    void followPhone(const Table &table, const QByteArray &phone, const QByteArray &former);
    void unseatLostPhones(const Table &table);
    QHash<QString, QByteArray> phonesByPlayer() const;

    Room &m_room;
    bool m_isOpen = false;
    QList<Table *> m_tables;
    /// Seated phones that have been seen. Only these follow into a new match, and not those of last month's party.
    QSet<QByteArray> m_present;
};

} // namespace goodcard
