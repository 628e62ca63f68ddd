#pragma once

#include "ui/phones/Connection.h"

#include <QWebSocket>

#include <memory>

namespace goodcard::phones {

/// Messages as the text frames of a WebSocket.
class SocketConnection : public Connection {
    Q_OBJECT
public:
    /// Takes ownership of `socket`, and of the `transport` that it runs over.
    SocketConnection(QWebSocket *socket, QTcpSocket *transport, const Clock &clock, QObject *parent);

private:
    void write(const QByteArray &message) override;
    void hangUp() override;

    std::unique_ptr<QWebSocket> m_socket; ///< Not a child: it has to go before its transport.
};

} // namespace goodcard::phones
