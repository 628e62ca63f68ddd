#include "ui/phones/Connection.h"

#include "ui/phones/Limits.h"

#include <QTcpSocket>

namespace goodcard::phones {

Connection::Connection(QTcpSocket *transport, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_transport(transport)
    , m_deadline(clock)
{
    transport->setParent(this);
    connect(transport, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_deadline, &Alarm::rang, this, &Connection::cut);
    m_deadline.setIn(limit::requestTime);
}

QHostAddress Connection::peer() const
{
    return m_transport->peerAddress();
}

bool Connection::isOpen() const
{
    return !m_closed && m_transport->state() == QTcpSocket::ConnectedState;
}

void Connection::keepOpen()
{
    m_keptOpen = true;
    m_deadline.setIn(limit::silence);
}

void Connection::send(const QByteArray &message)
{
    checkBacklog();
    if (!isOpen())
        return;
    write(message);
    m_transport->flush(); // Before the laptop repaints.
}

void Connection::close()
{
    if (!m_closed) {
        m_closed = true;
        hangUp();
    }
}

void Connection::receive(const QByteArray &message)
{
    if (!isOpen())
        return; // It was on its way when the connection was closed.
    if (!m_rate.spend()) {
        close();
        return;
    }
    if (m_keptOpen)
        m_deadline.setIn(limit::silence);
    emit received(message);
}

void Connection::checkBacklog()
{
    if (m_transport->bytesToWrite() > limit::backlogBytes)
        cut();
}

void Connection::cut()
{
    m_transport->abort();
    deleteLater();
}

} // namespace goodcard::phones
