#include "app/phones/Connection.h"

#include "app/phones/Limits.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace goodcard::phones {

Connection::Connection(QWebSocket *socket, QTcpSocket *transport, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_deadline(clock)
{
    socket->setParent(this);
    transport->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(limit::messageBytes);
    socket->setMaxAllowedIncomingMessageSize(limit::messageBytes);
    connect(socket, &QWebSocket::textMessageReceived, this, &Connection::receive);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Connection::cut);
    connect(transport, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    // QWebSocket answers ping frames by itself, so a backlog can grow without a message.
    connect(transport, &QTcpSocket::readyRead, this, &Connection::checkBacklog);
    connect(&m_deadline, &Alarm::rang, this, &Connection::cut);
    m_deadline.setIn(limit::requestTime);
}

QHostAddress Connection::peer() const
{
    return m_socket->peerAddress();
}

void Connection::keepOpen()
{
    m_keptOpen = true;
    m_deadline.setIn(limit::silence);
}

void Connection::send(const QByteArray &message)
{
    checkBacklog();
    if (!m_socket->isValid())
        return;
    m_socket->sendTextMessage(QString::fromUtf8(message));
    m_socket->flush(); // Before the laptop repaints.
}

void Connection::close()
{
    m_socket->close(QWebSocketProtocol::CloseCodePolicyViolated);
}

void Connection::receive(const QString &message)
{
    if (!m_socket->isValid())
        return; // It was on its way when the connection was closed.
    if (!m_rate.spend()) {
        close();
        return;
    }
    if (m_keptOpen)
        m_deadline.setIn(limit::silence);
    emit received(message.toUtf8());
}

void Connection::checkBacklog()
{
    if (m_socket->bytesToWrite() > limit::backlogBytes)
        cut();
}

void Connection::cut()
{
    m_socket->abort();
    deleteLater();
}

} // namespace goodcard::phones
