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
        QList<QJsonObject> answers;
    };

    void receive(Connection *connection, const QByteArray &message);
    void greet(Connection *connection, const Hello &hello);
    void sendSoon();
    void send();

    Room &m_room;
    RoomCodeGate m_gate;
    ShowScreens m_screens;
    GuestTranslator m_translator;
    PartyScreens m_party;
    RequestHandler m_handler;
    QHash<Connection *, Visit> m_visits;
    QHash<QByteArray, RateLimiter> m_rates; ///< By phone, so that connecting again earns no new burst.
    bool m_sendPending = false;
    Server m_server; ///< Last, so that its connections end while the rest still stands.
};

} // namespace goodcard::phones
