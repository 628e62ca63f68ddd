#include "tests/phones/Carrier.h"

#include <QTcpSocket>
#include <QTest>
#include <QWebSocket>

namespace goodcard::test {

namespace {

class SocketCarrier : public Carrier {
public:
    SocketCarrier(const QUrl &url, const Receiver &receiver)
        : m_socket("http://" + url.authority())
    {
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, &m_socket, receiver);
        m_socket.open(QUrl("ws://" + url.authority() + "/socket"));
    }

    bool isConnected() const override { return m_socket.state() == QAbstractSocket::ConnectedState; }
    void send(const QByteArray &message) override
    {
        m_socket.sendTextMessage(QString::fromUtf8(message));
        m_socket.flush();
    }

private:
    QWebSocket m_socket;
};

class RequestCarrier : public Carrier {
public:
    RequestCarrier(const QUrl &url, const Receiver &receiver)
        : m_url(url)
    {
        QObject::connect(&m_stream, &QTcpSocket::readyRead, &m_context, [this, receiver] {
            while (m_stream.canReadLine()) {
                const QByteArray line = m_stream.readLine().trimmed();
                if (line.startsWith("data: ") && m_key.isEmpty())
                    m_key = line.mid(6);
                else if (line.startsWith("data: "))
                    receiver(QString::fromUtf8(line.mid(6)));
            }
        });
        QObject::connect(
            &m_post, &QTcpSocket::disconnected, &m_context,
            [this] {
                m_queue.removeFirst();
                postNext();
            },
            Qt::QueuedConnection);
        request(m_stream, "GET /stream HTTP/1.1\r\nHost: " + url.authority().toLatin1() + "\r\n\r\n");
    }

    bool isConnected() const override { return !m_key.isEmpty() && m_stream.state() == QTcpSocket::ConnectedState; }
    void send(const QByteArray &message) override
    {
        m_queue.append(message);
        if (m_queue.size() == 1)
            postNext();
    }

private:
    void request(QTcpSocket &socket, const QByteArray &bytes) const
    {
        socket.connectToHost(m_url.host(), quint16(m_url.port()));
        socket.write(bytes);
    }
    void postNext()
    {
        if (!m_queue.isEmpty() && isConnected())
            request(m_post, postOf(m_url, m_key, m_queue.first()));
    }

    QUrl m_url;
    QByteArray m_key;
    QByteArrayList m_queue; ///< The first is on its way.
    QTcpSocket m_stream;
    QTcpSocket m_post;
    QObject m_context; ///< Last, so that the sockets close unheard.
};

} // namespace

std::unique_ptr<Carrier> Carrier::open(const QUrl &url, const Receiver &receiver)
{
    if (url.hasFragment())
        return std::make_unique<RequestCarrier>(url, receiver);
    return std::make_unique<SocketCarrier>(url, receiver);
}

QUrl withoutSocket(QUrl url)
{
    url.setFragment("requests");
    return url;
}

QByteArray postOf(const QUrl &url, const QByteArray &key, const QByteArray &message)
{
    const QByteArray host = url.authority().toLatin1();
    return "POST /messages/" + key + " HTTP/1.1\r\nHost: " + host + "\r\nOrigin: http://" + host
        + "\r\nContent-Length: " + QByteArray::number(message.size()) + "\r\n\r\n" + message;
}

void addCarrierRows()
{
    QTest::addColumn<bool>("hasSocket");
    QTest::newRow("socket") << true;
    QTest::newRow("requests") << false;
}

QUrl overThisCarrier(const QUrl &url)
{
    QFETCH_GLOBAL(bool, hasSocket);
    return hasSocket ? url : withoutSocket(url);
}

} // namespace goodcard::test
