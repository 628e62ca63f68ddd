#pragma once

#include "app/phones/SignUps.h"
#include "ui/table/Room.h"

#include <QJsonArray>
#include <QSet>

namespace goodcard::phones {

/// The matches that phones can see, and who sits where. A phone is known by its token.
class PhoneSeating : public QObject {
    Q_OBJECT
public:
    explicit PhoneSeating(Room &room);

    /// Null unless phones can see it.
    Table *find(const QString &id) const;
    /// Whether a phone that has just connected holds a seat.
    bool recognise(const QByteArray &token);
    SignUps &signUps() { return m_signUps; }
    Attempt seat(Table &table, Seat seat, const QByteArray &token);
    /// Frees the seats of best card!, whose rounds would otherwise wait for phones that are off.
    void returnHandsToLaptop();

    /// All that one phone may know, with the laptop's own match first.
    QJsonArray screensFor(const QByteArray &token) const;

signals:
    /// Perhaps only in secret.
    void changed();

private:
    void followLibrary();
    QHash<QString, QByteArray> phonesByPlayer() const;
    void carryPhonesInto(Table *table);
    std::optional<QJsonObject> screenFor(Table &table, const QByteArray &token) const;
    QJsonObject seatPicker(Table &table) const;

    Room &m_room;
    QList<Table *> m_tables; ///< Those that are running, then the latest to end of each game.
    /// Seated phones that have been seen. Only these follow into a new match, and not those of last month's party.
    QSet<QByteArray> m_present;
    SignUps m_signUps;
};

} // namespace goodcard::phones
