#include "ui/phones/SocketConnection.h"

#include <QTcpSocket>

namespace goodcard::phones {

SocketConnection::SocketConnection(QWebSocket *socket, QTcpSocket *transport, const Clock &clock, QObject *parent)
    : Connection(transport, clock, parent)
    , m_socket(socket)
{
    socket->setParent(nullptr);
    socket->setMaxAllowedIncomingFrameSize(limit::messageBytes);
    socket->setMaxAllowedIncomingMessageSize(limit::messageBytes);
    connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString &text) { receive(text.toUtf8()); });
    connect(socket, &QWebSocket::binaryMessageReceived, this, &SocketConnection::cut);
    // QWebSocket answers ping frames by itself, so a backlog can grow without a message.
    connect(transport, &QTcpSocket::readyRead, this, &SocketConnection::checkBacklog);
}

void SocketConnection::write(const QByteArray &message)
{
    m_socket->sendTextMessage(QString::fromUtf8(message));
}

void SocketConnection::hangUp()
{
    m_socket->close(QWebSocketProtocol::CloseCodePolicyViolated);
}

} // namespace goodcard::phones
