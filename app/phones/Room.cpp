#include "app/phones/Room.h"

#include "ui/common/Languages.h"

#include <QJsonDocument>

namespace goodcard::phones {

namespace {

QByteArray compact(const QJsonObject &message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

} // namespace

Room::Room(Desk &desk, const QString &code)
    : m_desk(desk)
    , m_doorman(code, desk.clock())
    , m_tables(desk)
    , m_server(desk.clock(), m_interpreter)
{
    connect(&m_tables, &Tables::changed, this, &Room::sendSoon);
    connect(&m_server, &Server::lineOpened, this, [this](Line *line) {
        connect(line, &Line::received, this, [this, line](const QByteArray &message) { receive(line, message); });
        connect(line, &QObject::destroyed, this, [this, line] { m_visits.remove(line); });
    });
    sendSoon();
}

void Room::receive(Line *line, const QByteArray &message)
{
    const std::optional<Request> request = readRequest(message);
    const Hello *hello = request ? std::get_if<Hello>(&request->what) : nullptr;
    const bool inTurn = m_visits.contains(line) ? !hello : hello != nullptr;
    if (!request || !inTurn) {
        line->close();
        return;
    }
    if (hello) {
        greet(line, *hello);
    } else if (std::holds_alternative<Ping>(request->what)) {
        line->send(compact({{"type", "pong"}, {"now", m_desk.clock().now().toMSecsSinceEpoch()}}));
    } else if (!m_allowances[m_visits[line].guest.token].spend()) {
        line->close();
    } else {
        const Guest guest = m_visits[line].guest;
        const QJsonObject answer = Errand(m_desk, m_tables, m_interpreter, guest, *request).run();
        m_visits[line].answers.append(answer);
        sendSoon();
    }
}

void Room::greet(Line *line, const Hello &hello)
{
    const Guest guest{hello.token, bestLanguage({hello.language})};
    // A seat is proof enough, so nobody's wrong codes can keep a player out.
    if (!m_tables.recognise(guest.token)) {
        const Interpreter::Speaking speaking(m_interpreter, guest.language);
        if (const Result<void> admitted = m_doorman.admit(line->peer(), hello.code); !admitted) {
            line->send(compact({{"type", "denied"}, {"text", admitted.error()}}));
            line->close();
            return;
        }
    }
    m_allowances.removeIf([](const auto &entry) { return entry.value().isFull(); });
    line->keepOpen();
    line->send(compact({{"type", "welcome"}, {"now", m_desk.clock().now().toMSecsSinceEpoch()}}));
    m_visits.insert(line, {guest});
    sendSoon();
}

/// Queued: a match announces its end before the laptop's page has said that it is holding the result back.
void Room::sendSoon()
{
    if (!std::exchange(m_sendPending, true))
        QMetaObject::invokeMethod(this, &Room::send, Qt::QueuedConnection);
}

void Room::send()
{
    m_sendPending = false;
    m_tables.followCue();
    for (auto &&[line, visit] : m_visits.asKeyValueRange()) {
        const Interpreter::Speaking speaking(m_interpreter, visit.guest.language);
        const QByteArray view = compact({{"type", "view"}, {"tables", m_tables.screensFor(visit.guest.token)}});
        // Even a view that is sent again would tell of someone else's secret move.
        if (std::exchange(visit.shown, view) != view)
            line->send(view);
        // After the view, so that the page never shows a request as done beside the old state.
        for (const QJsonObject &answer : std::exchange(visit.answers, {}))
            line->send(compact(answer));
    }
}

} // namespace goodcard::phones
