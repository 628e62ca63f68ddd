#include "ui/phones/GuestSessions.h"

#include "ui/common/Languages.h"
#include "ui/phones/GuestScreens.h"

#include <QJsonDocument>

namespace goodcard::phones {

namespace {

QByteArray compact(const QJsonObject &message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

} // namespace

GuestSessions::GuestSessions(Desk &desk, Archive &archive, Settings &settings, Room &room, show::Feed &feed,
                             const QString &code)
    : m_room(room)
    , m_gate(code, room.clock())
    , m_screens(feed, m_gate, room.clock())
    , m_party(room, archive, settings)
    , m_handler(desk, room, m_translator)
    , m_server(room.clock(), m_translator, std::bind_front(&PartyScreens::fileAt, &m_party))
{
    room.seating().open();
    connect(&room.seating(), &PhoneSeating::changed, this, &GuestSessions::outdateViews);
    connect(&room.seating(), &PhoneSeating::seatViewsChanged, this, &GuestSessions::sendSoon);
    connect(&room.seating(), &PhoneSeating::seatClaimed, this,
            [&desk](const QString &name) { desk.say(tr("%1 joined by phone.").arg(name)); });
    connect(&m_server, &Server::showAsked, &m_screens, &ShowScreens::answer);
    connect(&m_server, &Server::connected, this, [this](Connection *connection) {
        connect(connection, &Connection::received, this,
                [this, connection](const QByteArray &message) { receive(connection, message); });
        connect(connection, &QObject::destroyed, this, [this, connection] { m_visits.remove(connection); });
    });
    sendSoon();
}

void GuestSessions::receive(Connection *connection, const QByteArray &message)
{
    const std::optional<Request> request = readRequest(message);
    const Hello *hello = request ? std::get_if<Hello>(&request->what) : nullptr;
    const bool inTurn = m_visits.contains(connection) ? !hello : hello != nullptr;
    if (!request || !inTurn) {
        connection->close();
        return;
    }
    if (hello) {
        greet(connection, *hello);
    } else if (std::holds_alternative<Ping>(request->what)) {
        connection->send(compact({{"type", "pong"}, {"now", m_room.clock().now().toMSecsSinceEpoch()}}));
    } else if (!m_rates[m_visits[connection].guest.phone].spend()) {
        connection->close();
    } else {
        const Visitor guest = m_visits[connection].guest;
        const QJsonObject answer = m_handler.answer(guest, *request);
        m_visits[connection].answers.append(answer);
        m_visits[connection].isOutdated = true;
        sendSoon();
    }
}

void GuestSessions::greet(Connection *connection, const Hello &hello)
{
    const Visitor guest{SeatLocks::phoneWith(hello.token), bestLanguage({hello.language})};
    // A seat is proof enough, so nobody's wrong codes can keep a player out.
    if (!m_room.seating().recognise(guest.phone)) {
        const GuestTranslator::Scope inTheirLanguage(m_translator, guest.language);
        if (const Result<void> admitted = m_gate.admit(connection->peer(), hello.code); !admitted) {
            connection->send(compact({{"type", "denied"}, {"text", admitted.error()}}));
            connection->close();
            return;
        }
    }
    m_rates.removeIf([](const auto &entry) { return entry.value().isFull(); });
    connection->keepOpen();
    connection->send(compact({{"type", "welcome"}, {"now", m_room.clock().now().toMSecsSinceEpoch()}}));
    m_visits.insert(connection, {guest});
    sendSoon();
}

void GuestSessions::sayGoodbye()
{
    const QList<Connection *> connections = m_visits.keys();
    for (Connection *connection : connections)
        connection->send(compact({{"type", "goodbye"}}));
}

void GuestSessions::outdateViews()
{
    for (Visit &visit : m_visits)
        visit.isOutdated = true;
    sendSoon();
}

/// One view for all the changes of a move.
void GuestSessions::sendSoon()
{
    if (!m_sendPending) {
        m_sendPending = true;
        QMetaObject::invokeMethod(this, &GuestSessions::send, Qt::QueuedConnection);
    }
}

void GuestSessions::send()
{
    m_sendPending = false;
    for (auto &&[connection, visit] : m_visits.asKeyValueRange()) {
        sendView(connection, visit);
        // After the view, so that the page never shows a request as done beside the old state.
        for (const QJsonObject &answer : std::exchange(visit.answers, {}))
            connection->send(compact(answer));
    }
}

void GuestSessions::sendView(Connection *connection, Visit &visit)
{
    const GuestScreens screens(m_room, m_party, visit.guest.phone);
    // A secret move concerns few seats, and the screens of the others need not be made again.
    QList<SeatView> seatViews = screens.seatViews();
    if (!visit.isOutdated && visit.seatViews == seatViews)
        return;
    visit.seatViews = std::move(seatViews);
    visit.isOutdated = false;

    const GuestTranslator::Scope inTheirLanguage(m_translator, visit.guest.language);
    const QByteArray view = compact({{"type", "view"}, {"tables", screens.all()}});
    // Even a view that is sent again would tell of someone else's secret move.
    if (visit.shown != view) {
        visit.shown = view;
        connection->send(view);
    }
}

} // namespace goodcard::phones
