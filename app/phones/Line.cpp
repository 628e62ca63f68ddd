#include "app/phones/Line.h"

#include "app/phones/Limits.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace goodcard::phones {

Line::Line(QWebSocket *socket, QTcpSocket *transport, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_deadline(clock)
{
    socket->setParent(this);
    transport->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(limit::messageBytes);
    socket->setMaxAllowedIncomingMessageSize(limit::messageBytes);
    connect(socket, &QWebSocket::textMessageReceived, this, &Line::receive);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Line::cut);
    connect(transport, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    // QWebSocket answers ping frames by itself, so a backlog can grow without a message.
    connect(transport, &QTcpSocket::readyRead, this, &Line::checkBacklog);
    connect(&m_deadline, &Alarm::rang, this, &Line::cut);
    m_deadline.setIn(limit::requestTime);
}

QHostAddress Line::peer() const
{
    return m_socket->peerAddress();
}

void Line::keepOpen()
{
    m_keptOpen = true;
    m_deadline.setIn(limit::silence);
}

void Line::send(const QByteArray &message)
{
    checkBacklog();
    if (!m_socket->isValid())
        return;
    m_socket->sendTextMessage(QString::fromUtf8(message));
    m_socket->flush(); // Before the laptop repaints.
}

void Line::close()
{
    m_socket->close(QWebSocketProtocol::CloseCodePolicyViolated);
}

void Line::receive(const QString &message)
{
    if (!m_socket->isValid())
        return; // It was on its way when the line was closed.
    if (!m_allowance.spend()) {
        close();
        return;
    }
    if (m_keptOpen)
        m_deadline.setIn(limit::silence);
    emit received(message.toUtf8());
}

void Line::checkBacklog()
{
    if (m_socket->bytesToWrite() > limit::backlogBytes)
        cut();
}

void Line::cut()
{
    m_socket->abort();
    deleteLater();
}

} // namespace goodcard::phones
