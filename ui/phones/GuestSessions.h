#pragma once

#include "ui/phones/PartyScreens.h"
#include "ui/phones/RateLimiter.h"
#include "ui/phones/RequestHandler.h"
#include "ui/phones/RoomCodeGate.h"
#include "ui/phones/Server.h"
#include "ui/phones/ShowScreens.h"

namespace goodcard::phones {

/// Lets phones in and keeps each one's screen up to date. It exists only while phones are on.
class GuestSessions : public QObject {
    Q_OBJECT
public:
    GuestSessions(Desk &desk, Archive &archive, Settings &settings, Room &room, show::Feed &feed, const QString &code);

    /// Tells the phones that they are being turned off, or they would wait for the laptop to wake.
    void sayGoodbye();
    Server &server() { return m_server; }

private:
    struct Visit {
        Visitor guest;
        QByteArray shown; ///< The latest view that was sent.
        QList<SeatView> seatViews; ///< Those that it was made from.
        bool isOutdated = true; ///< Whatever has become of those.
        QList<QJsonObject> answers;
    };

    void receive(Connection *connection, const QByteArray &message);
    void greet(Connection *connection, const Hello &hello);
    void outdateViews();
    void sendSoon();
    void send();
    void sendView(Connection *connection, Visit &visit);

    Room &m_room;
    // Before the screens, whose end can change the room.
    QHash<Connection *, Visit> m_visits;
    bool m_sendPending = false;
    RoomCodeGate m_gate;
    ShowScreens m_screens;
    GuestTranslator m_translator;
    PartyScreens m_party;
    RequestHandler m_handler;
    QHash<QByteArray, RateLimiter> m_rates; ///< By phone, so that connecting again earns no new burst.
    Server m_server; ///< Last, so that its connections end while the rest still stands.
};

} // namespace goodcard::phones
