#pragma once

#include "ui/phones/Connection.h"

namespace goodcard::phones {

/// For a browser whose WebSocket does not open. Messages to the phone are the events of one endless response. Each
/// message from it is a POST of its own, which names the connection by its key.
class StreamConnection : public Connection {
    Q_OBJECT
public:
    /// Takes ownership of `transport`, on which the head of the response has been written.
    StreamConnection(QTcpSocket *transport, const Clock &clock, QObject *parent);

    /// Known only to the phone at the other end.
    const QByteArray &key() const { return m_key; }
    using Connection::receive;

private:
    void write(const QByteArray &message) override;
    void hangUp() override;

    QByteArray m_key;
};

} // namespace goodcard::phones
