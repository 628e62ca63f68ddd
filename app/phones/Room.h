#pragma once

#include "app/phones/Allowance.h"
#include "app/phones/Doorman.h"
#include "app/phones/Errand.h"
#include "app/phones/Server.h"

namespace goodcard::phones {

/// Lets phones in and keeps each one's screen up to date. It exists only while phones are on.
class Room : public QObject {
    Q_OBJECT
public:
    Room(Desk &desk, const QString &code);

    Server &server() { return m_server; }
    Tables &tables() { return m_tables; }

private:
    struct Visit {
        Guest guest;
        QByteArray shown; ///< The latest view that was sent.
        QList<QJsonObject> answers;
    };

    void receive(Line *line, const QByteArray &message);
    void greet(Line *line, const Hello &hello);
    void sendSoon();
    void send();

    Desk &m_desk;
    Doorman m_doorman;
    Interpreter m_interpreter;
    Tables m_tables;
    QHash<Line *, Visit> m_visits;
    QHash<QByteArray, Allowance> m_allowances; ///< By token, so that connecting again earns no new burst.
    bool m_sendPending = false;
    Server m_server; ///< Last, so that its lines end while the rest still stands.
};

} // namespace goodcard::phones
