#pragma once

#include "core/common/Result.h"
#include "ui/phones/Connection.h"
#include "ui/phones/HttpHead.h"
#include "ui/phones/Site.h"

#include <QPointer>
#include <QTcpServer>
#include <QWebSocketServer>

namespace goodcard::phones {

class GuestTranslator;

/// A request that is answered later, and once. It goes with its socket, also if the client does not wait.
class HeldRequest : public QObject {
    Q_OBJECT
public:
    HeldRequest(QTcpSocket *socket, HttpHead head);

    QHostAddress peer() const;
    void send(const File &file) { finish(HttpHead::Ok, file); }
    void refuse(const QString &reason);

private:
    void finish(int status, const File &file);

    QTcpSocket *m_socket;
    HttpHead m_head;
    Alarm *m_deadline;
};

/// The one port: it serves the page, and turns its WebSocket or stream into a Connection. It knows nothing of matches.
class Server : public QObject {
    Q_OBJECT
public:
    /// What is served beside the page's own files, by its address.
    using Downloads = std::function<std::optional<File>(const QByteArray &)>;

    Server(const Clock &clock, GuestTranslator &translator, Downloads downloads);

    /// Connections that are open stay so. On failure it listens nowhere.
    Result<void> listen(const QHostAddress &address, quint16 port);
    bool isListening() const { return m_listener.isListening(); }
    quint16 port() const { return m_listener.serverPort(); }

signals:
    /// The server keeps ownership.
    void connected(goodcard::phones::Connection *connection);
    void showAsked(goodcard::phones::HeldRequest *request, const goodcard::phones::ShowTarget &target);

private:
    void accept(QTcpSocket *socket);
    bool makeRoomFor(const QHostAddress &newcomer);
    void answer(QTcpSocket *socket, const HttpHead &head);
    void openSocket(QWebSocket *socket);
    void openStream(QTcpSocket *socket, const HttpHead &head);
    void deliver(QTcpSocket *socket, const HttpHead &head);

    const Clock &m_clock;
    GuestTranslator &m_translator;
    Downloads m_downloads;
    QList<QPointer<QTcpSocket>> m_sockets;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
};

/// "NAME.local", by which multicast DNS knows this laptop.
QString localName();
/// When all connections are taken: which of `peers` gives way, so that no one device can keep the others out.
std::optional<qsizetype> whoGivesWay(const QList<QHostAddress> &peers, const QHostAddress &newcomer);

} // namespace goodcard::phones
