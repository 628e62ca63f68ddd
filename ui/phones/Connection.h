#pragma once

#include "core/common/Alarm.h"
#include "ui/phones/RateLimiter.h"

#include <QHostAddress>

class QTcpSocket;

namespace goodcard::phones {

/// One phone's messages, held to the limits whatever carries them. It deletes itself when the connection ends.
class Connection : public QObject {
    Q_OBJECT
public:
    QHostAddress peer() const;
    /// Until this is called, the phone has only the time of one request.
    void keepOpen();
    void send(const QByteArray &message);
    /// After what has been sent.
    void close();

signals:
    void received(const QByteArray &message);

protected:
    /// Takes ownership of the `transport` that messages to the phone run over.
    Connection(QTcpSocket *transport, const Clock &clock, QObject *parent);

    QTcpSocket &transport() const { return *m_transport; }
    void receive(const QByteArray &message);
    void checkBacklog();
    void cut();

private:
    bool isOpen() const;
    virtual void write(const QByteArray &message) = 0;
    virtual void hangUp() = 0;

    QTcpSocket *m_transport;
    Alarm m_deadline;
    RateLimiter m_rate;
    bool m_keptOpen = false;
    bool m_closed = false;
};

} // namespace goodcard::phones
