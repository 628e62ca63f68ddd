#include "ui/phones/StreamConnection.h"

#include <QTcpSocket>
#include <QUuid>

namespace goodcard::phones {

StreamConnection::StreamConnection(QTcpSocket *transport, const Clock &clock, QObject *parent)
    : Connection(transport, clock, parent)
    , m_key(QUuid::createUuid().toByteArray(QUuid::Id128))
{
    connect(transport, &QTcpSocket::readyRead, this, &StreamConnection::cut); // The request was complete.
    transport->write("event: key\ndata: " + m_key + "\n\n");
}

void StreamConnection::write(const QByteArray &message)
{
    transport().write("data: " + message + "\n\n"); // Compact JSON has no line break.
}

void StreamConnection::hangUp()
{
    transport().disconnectFromHost();
}

} // namespace goodcard::phones
