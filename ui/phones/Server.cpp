#include "ui/phones/Server.h"

#include "ui/phones/Limits.h"
#include "ui/phones/SocketConnection.h"
#include "ui/phones/StreamConnection.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrl>
#include <QWebSocket>

namespace goodcard::phones {

namespace {

constexpr int forbidden = 403;
constexpr int notFound = 404;
constexpr int socketBufferBytes = 64 * 1024;

/// Only the address that the client really reached, or the laptop's own name on the local network: any other name could
/// be an outside site's, pointed here.
bool namesThisServer(const QByteArray &host, const QTcpSocket &socket)
{
    const QUrl url("http://" + QString::fromLatin1(host), QUrl::StrictMode);
    const QHostAddress local = socket.localAddress();
    const bool sameAddress = QHostAddress(url.host()).isEqual(local, QHostAddress::ConvertV4MappedToIPv4)
        || (url.host() == u"localhost" && local.isLoopback()) || url.host() == localName();
    return sameAddress && url.port(80) == socket.localPort()
        && url.authority(QUrl::FullyEncoded).toLatin1() == host.toLower() && url.userInfo().isEmpty();
}

bool isFromOwnPage(const HttpHead &head, const QTcpSocket &socket)
{
    // Browsers name the origin of every WebSocket and POST, and of no plain visit.
    const bool sameOrigin =
        head.origin == "http://" + head.host || (head.origin.isEmpty() && !head.upgrade && !head.message);
    return sameOrigin && namesThisServer(head.host, socket);
}

QByteArray responseHead(int status, const HttpHead &head, const QByteArray &type, const QByteArrayList &moreLines)
{
    // Older Safari does not count a WebSocket as 'self'.
    const QByteArray socketSource = status == HttpHead::Ok ? " ws://" + head.host : QByteArray();
    const QByteArrayList lines{
        "HTTP/1.1 " + QByteArray::number(status) + (status == HttpHead::Ok ? " OK" : " Refused"),
        "Content-Type: " + type + (type.startsWith("text/") ? "; charset=utf-8" : ""),
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
            + socketSource,
        "X-Content-Type-Options: nosniff",
        "Referrer-Policy: no-referrer",
        "Connection: close"};
    return (lines + moreLines).join("\r\n") + "\r\n\r\n";
}

void respond(QTcpSocket *socket, int status, const HttpHead &head, const File &file = {"text/plain", {}})
{
    socket->skip(socket->bytesAvailable());
    socket->write(responseHead(status, head, file.type,
                               file.headers + QByteArrayList{"Content-Length: " + QByteArray::number(file.body.size())})
                  + (head.wantsBody ? file.body : QByteArray()));
    socket->disconnectFromHost();
}

/// For a connection, which keeps its own time and deletes the socket along with itself.
void release(QTcpSocket *socket)
{
    delete socket->findChild<Alarm *>();
    QObject::disconnect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
}

} // namespace

QString localName()
{
    return QHostInfo::localHostName().section('.', 0, 0).toLower() + ".local";
}

std::optional<qsizetype> whoGivesWay(const QList<QHostAddress> &peers, const QHostAddress &newcomer)
{
    QHash<QHostAddress, int> held;
    for (const QHostAddress &peer : peers)
        ++held[peer];
    const auto greediest = std::max_element(held.cbegin(), held.cend());
    if (greediest == held.cend() || *greediest <= held.value(newcomer) + 1)
        return {};
    return peers.lastIndexOf(greediest.key());
}

HeldRequest::HeldRequest(QTcpSocket *socket, HttpHead head)
    : QObject(socket)
    , m_socket(socket)
    , m_head(std::move(head))
    , m_deadline(socket->findChild<Alarm *>())
{
    m_deadline->stop();
}

QHostAddress HeldRequest::peer() const
{
    return m_socket->peerAddress();
}

void HeldRequest::refuse(const QString &reason)
{
    finish(forbidden, {"text/plain", reason.toUtf8()});
}

void HeldRequest::finish(int status, const File &file)
{
    if (m_socket->state() != QTcpSocket::ConnectedState)
        return;
    m_deadline->setIn(limit::requestTime);
    respond(m_socket, status, m_head, file);
}

Server::Server(const Clock &clock, GuestTranslator &translator, Downloads downloads)
    : m_clock(clock)
    , m_translator(translator)
    , m_downloads(std::move(downloads))
    , m_upgrader({}, QWebSocketServer::NonSecureMode)
{
    m_listener.setListenBacklogSize(limit::connections);
    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *socket = m_listener.nextPendingConnection())
            accept(socket);
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket *socket = m_upgrader.nextPendingConnection())
            openSocket(socket);
    });
}

Result<void> Server::listen(const QHostAddress &address, quint16 port)
{
    m_listener.close();
    m_listener.setProxy(QNetworkProxy::NoProxy); // Or Qt would listen at the system's SOCKS proxy.
    if (m_listener.listen(address, port))
        return {};
    //: An address, a port number, and the system's reason.
    return failure(tr("Phones cannot use %1, port %2: %3")
                       .arg(address.toString(), QString::number(port), m_listener.errorString()));
}

void Server::accept(QTcpSocket *socket)
{
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    if (!makeRoomFor(socket->peerAddress())) {
        socket->abort();
        return;
    }
    m_sockets.append(socket);
    socket->setReadBufferSize(socketBufferBytes);
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, socketBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    auto *deadline = new Alarm(m_clock, socket);
    connect(deadline, &Alarm::rang, socket, &QTcpSocket::abort);
    deadline->setIn(limit::requestTime);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
        // Only a peek, since QWebSocketServer reads the head of an upgrade itself.
        const HttpHead head = readHttpHead(socket->peek(limit::requestBytes));
        if (head.status == HttpHead::Incomplete)
            return;
        socket->disconnect(this);
        answer(socket, head);
    });
}

bool Server::makeRoomFor(const QHostAddress &newcomer)
{
    m_sockets.removeIf([](const auto &socket) { return !socket || socket->state() == QTcpSocket::UnconnectedState; });
    if (m_sockets.size() < limit::connections)
        return true;
    QList<QHostAddress> peers;
    for (const QPointer<QTcpSocket> &socket : std::as_const(m_sockets))
        peers.append(socket->peerAddress());
    const std::optional<qsizetype> leaver = whoGivesWay(peers, newcomer);
    if (leaver)
        m_sockets.takeAt(*leaver)->abort();
    return leaver.has_value();
}

void Server::answer(QTcpSocket *socket, const HttpHead &head)
{
    if (head.status != HttpHead::Ok) {
        respond(socket, head.status, head);
    } else if (!isFromOwnPage(head, *socket)) {
        respond(socket, forbidden, head);
    } else if (head.message) {
        deliver(socket, head);
    } else if (head.upgrade) {
        m_upgrader.handleConnection(socket);
    } else if (head.target == "/stream" && head.wantsBody) {
        openStream(socket, head);
    } else if (const std::optional<ShowTarget> show = readShowTarget(head.target)) {
        emit showAsked(new HeldRequest(socket, head), *show);
    } else if (const std::optional<File> file = siteFile(head, m_translator)) {
        respond(socket, HttpHead::Ok, head, *file);
    } else if (const std::optional<File> download = m_downloads(head.target)) {
        respond(socket, HttpHead::Ok, head, *download);
    } else {
        respond(socket, notFound, head);
    }
}

void Server::openSocket(QWebSocket *socket)
{
    const auto transport = std::ranges::find_if(m_sockets, [&](const QPointer<QTcpSocket> &known) {
        return known && known->isValid() && known->peerPort() == socket->peerPort()
            && known->peerAddress() == socket->peerAddress();
    });
    if (transport == m_sockets.end()) {
        socket->deleteLater();
        return;
    }
    release(*transport);
    emit connected(new SocketConnection(socket, *transport, m_clock, this));
}

void Server::openStream(QTcpSocket *socket, const HttpHead &head)
{
    release(socket);
    socket->skip(socket->bytesAvailable());
    socket->write(responseHead(HttpHead::Ok, head, "text/event-stream", {neverCached}));
    emit connected(new StreamConnection(socket, m_clock, this));
}

void Server::deliver(QTcpSocket *socket, const HttpHead &head)
{
    const QList<StreamConnection *> streams = findChildren<StreamConnection *>(Qt::FindDirectChildrenOnly);
    const auto stream = std::ranges::find(streams, head.target.sliced(messagesTarget.size()), &StreamConnection::key);
    respond(socket, stream == streams.end() ? notFound : HttpHead::Ok, head);
    if (stream != streams.end())
        (*stream)->receive(*head.message);
}

} // namespace goodcard::phones
