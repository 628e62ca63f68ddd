#include "tests/phones/Phone.h"

#include "ui/phones/PhoneService.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QTimer>

#include <csignal>

namespace goodcard::test {

bool eventually(const std::function<bool()> &condition)
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    QTimer wakeUp;
    wakeUp.start(20);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

QUrl openRoom(Rig &rig)
{
    // Qt Network does this once for the program, and Qt Test undoes it after each suite.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    if (const Result<void> started = rig.phones().turnOnAt(QHostAddress::LocalHost, 0); !started)
        qFatal("%s", qPrintable(started.error()));
    return rig.room().state().invitation.url;
}

QString tokenOf(int number)
{
    return QString::number(number).rightJustified(32, 'a');
}

goodboy::Setup goodBoySetup(const Rig &rig, int seats, const goodboy::Rules &rules)
{
    return {.players = players(seats), .rules = rules, .startsAt = rig.clock.now()};
}

bestcard::StartRound dealtRound(int seats, Seat holder)
{
    bestcard::Deal deal{.centre = bestcard::Card(holder)};
    for (Seat seat = 0; seat < seats; ++seat) {
        deal.noted.append(bestcard::Card(seat));
        deal.held.append(seat == holder ? bestcard::Card::Best : bestcard::Card(seat));
    }
    return {.deal = deal};
}

bool resetSeat(Rig &rig, Seat seat)
{
    SeatLocks locks = rig.table().locks();
    const Seat first = seat == 0 ? 2 : 0;
    const Seat second = seat == 1 ? 2 : 1;
    const auto hasOrChooses = [&](Seat witness, const QString &pin) {
        return locks.hasPin(witness) || locks.choosePin(witness, pin);
    };
    return hasOrChooses(first, "1111") && hasOrChooses(second, "2222")
        && locks.reset(seat, {{first, "1111"}, {second, "2222"}});
}

Phone::Phone(const QUrl &url, int number, const QString &language)
    : m_carrier(Carrier::open(url, [this](const QString &text) { receive(text); }))
{
    if (!eventually([this] { return isConnected(); }))
        qFatal("Phone %d could not connect", number);
    send({{"type", "hello"}, {"code", url.fileName()}, {"token", tokenOf(number)}, {"language", language}});
    eventually([this] { return views > 0 || !isConnected(); });
}

bool Phone::getsCutOff()
{
    return eventually([this] { return !isConnected(); });
}

QString Phone::send(QJsonObject request)
{
    if (!request.contains("id"))
        request.insert("id", QString::number(++m_requests));
    if (!request.contains("match"))
        request.insert("match", m_seating.at(0)[u"id"].toString());
    m_carrier->send(QJsonDocument(request).toJson(QJsonDocument::Compact));
    return request.value(u"id").toString();
}

QString Phone::ask(const QJsonObject &request)
{
    const QString id = send(request);
    eventually([&] { return answers.contains(id) || !isConnected(); });
    const QJsonObject answer = answers.take(id);
    return answer[u"text"].toString(answer[u"type"].toString());
}

QString Phone::claim(Seat seat, const QString &pin)
{
    tables();
    return ask({{"type", "claim"}, {"seat", seat + 1}, {"pin", pin}});
}

QJsonArray Phone::tables()
{
    QCoreApplication::processEvents(); // What is queued goes out ahead of the answer to this ping.
    const int pongs = m_pongs;
    send({{"type", "ping"}, {"id", ""}});
    eventually([&] { return m_pongs > pongs || !isConnected(); });
    return m_seating;
}

void Phone::receive(const QString &text)
{
    const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
    const QString type = message[u"type"].toString();
    if (type == u"pong") {
        ++m_pongs;
        return;
    }
    received.append(text);
    if (type == u"view") {
        ++views;
        m_seating = message[u"tables"].toArray();
    } else if (type == u"denied") {
        denial = message[u"text"].toString();
    } else if (message.contains(u"id")) {
        answers.insert(message[u"id"].toString(), message);
    }
}

Wire::Wire(const QUrl &url)
    : m_host(url.authority().toLatin1())
{
    connectToHost(url.host(), quint16(url.port()));
    waitForConnected();
}

QByteArray Wire::exchange(const QByteArray &bytes)
{
    write(bytes);
    return getsCutOff() ? readAll() : QByteArray();
}

QByteArray Wire::get(const QByteArray &target, const QByteArray &headers) const
{
    return "GET " + target + " HTTP/1.1\r\nHost: " + m_host + "\r\n" + headers + "\r\n";
}

QByteArray Wire::upgrade(const QByteArray &origin) const
{
    return get("/socket",
               (origin.isEmpty() ? QByteArray() : "Origin: " + origin + "\r\n")
                   + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
}

bool Wire::shakeHands()
{
    write(upgrade("http://" + m_host));
    return eventually([this] { return bytesAvailable() > 0; }) && readAll().startsWith("HTTP/1.1 101");
}

QByteArray Wire::openStream()
{
    write(get("/stream"));
    eventually([this] { return peek(bytesAvailable()).endsWith("\n\n"); });
    return readAll().trimmed().split(' ').constLast();
}

void Wire::writeFrame(quint8 firstByte, const QByteArray &payload, qsizetype claimedSize)
{
    constexpr quint8 masked = 0x80;
    constexpr quint8 sizeFollows = 126;
    const auto size = quint16(claimedSize < 0 ? payload.size() : claimedSize);
    QByteArray frame(1, char(firstByte));
    frame += char(masked | std::min<quint16>(size, sizeFollows));
    if (size >= sizeFollows)
        frame.append(char(size >> 8)).append(char(size));
    write(frame + QByteArray(4, '\0') + payload); // A mask of zeros leaves the payload as it is.
}

bool Wire::getsCutOff()
{
    return eventually([this] { return state() == UnconnectedState; });
}

} // namespace goodcard::test
