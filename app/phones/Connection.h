#pragma once

#include "app/phones/RateLimiter.h"
#include "core/common/Alarm.h"

#include <QHostAddress>

class QTcpSocket;
class QWebSocket;

namespace goodcard::phones {

/// One phone's WebSocket, held to the limits. It deletes itself when the connection ends.
class Connection : public QObject {
    Q_OBJECT
public:
    /// Takes ownership of `socket`, and of the `transport` that it runs over.
    Connection(QWebSocket *socket, QTcpSocket *transport, const Clock &clock, QObject *parent);

    QHostAddress peer() const;
    /// Until this is called, the phone has only the time of one request.
    void keepOpen();
    void send(const QByteArray &message);
    /// After what has been sent.
    void close();

signals:
    void received(const QByteArray &message);

private:
    void receive(const QString &message);
    void checkBacklog();
    void cut();

    QWebSocket *m_socket;
    Alarm m_deadline;
    RateLimiter m_rate;
    bool m_keptOpen = false;
};

} // namespace goodcard::phones
