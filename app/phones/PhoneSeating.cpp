#include "app/phones/PhoneSeating.h"

#include "app/phones/PhoneViews.h"

#include <ranges>

namespace goodcard::phones {

namespace {

QJsonObject titled(QJsonObject screen, const QString &id, GameKind game)
{
    screen.insert("id", id);
    screen.insert("game", gameWord(game));
    screen.insert("title", gameTitle(game));
    return screen;
}

} // namespace

PhoneSeating::PhoneSeating(Room &room)
    : m_room(room)
{
    connect(&room, &Room::listChanged, this, &PhoneSeating::followLibrary);
    connect(&room, &Room::removed, this,
            [this](const QString &id) { m_tables.removeIf([&](const auto &table) { return table->id() == id; }); });
    connect(&room, &Room::started, this, &PhoneSeating::carryPhonesInto);
    connect(&room, &Room::stateChanged, this, &PhoneSeating::changed);
    if (room.table())
        m_tables.append(room.table()); // After a restart, it may be a result that phones are still showing.
    followLibrary();
}

void PhoneSeating::followLibrary()
{
    QList<Table *> tables = m_room.running();
    QSet<GameKind> ended;
    for (Table *table : std::as_const(m_tables)) {
        if (table->summary().over && !ended.contains(table->kind())) {
            ended.insert(table->kind());
            tables.append(table);
        }
    }
    m_tables = tables;
    for (const Table *table : std::as_const(m_tables))
        connect(table, &Table::seatViewsChanged, this, &PhoneSeating::changed, Qt::UniqueConnection);
    emit changed();
}

QHash<QString, QByteArray> PhoneSeating::phonesByPlayer() const
{
    QHash<QString, QByteArray> phones;
    const auto collect = [&](Table &table) {
        for (const QByteArray &token : m_present) {
            if (const std::optional<Seat> seat = table.locks().seatOfPhone(token))
                phones.insert(table.playerIds().value(*seat), token);
        }
    };
    for (Table *table : std::views::reverse(m_tables))
        collect(*table);
    // The match on the laptop has the last word: a seat that the host freed there stays free in a rematch.
    if (Table *former = m_room.table()) {
        for (const QString &player : former->playerIds())
            phones.remove(player);
        collect(*former);
    }
    return phones;
}

void PhoneSeating::carryPhonesInto(Table *table)
{
    const SeatLocks locks = table->locks();
    const QHash<Seat, QByteArray> signedUp = m_signUps.phonesIn(table->summary().players);
    for (auto phone = signedUp.begin(); phone != signedUp.end(); ++phone)
        table->check(seat(*table, phone.key(), phone.value()));
    m_signUps.clear();

    const QHash<QString, QByteArray> phones = phonesByPlayer();
    for (Seat place = 0; place < table->playerIds().size(); ++place) {
        const QByteArray token = phones.value(table->playerIds().at(place));
        if (!token.isEmpty() && !locks.hasPhone(place) && !locks.seatOfPhone(token))
            table->check(seat(*table, place, token));
    }
    m_tables.removeIf([&](const auto &other) { return other->summary().over && other->kind() == table->kind(); });
    emit changed();
}

Table *PhoneSeating::find(const QString &id) const
{
    const auto found = std::ranges::find(m_tables, id, &Table::id);
    return found == m_tables.end() ? nullptr : *found;
}

bool PhoneSeating::recognise(const QByteArray &token)
{
    const bool seated = std::ranges::any_of(
        std::as_const(m_tables), [&](const auto &table) { return table->locks().seatOfPhone(token).has_value(); });
    if (seated)
        m_present.insert(token);
    return seated;
}

Attempt PhoneSeating::seat(Table &table, Seat seat, const QByteArray &token)
{
    m_present.insert(token);
    // A ballot that the laptop shows as it arrives would not be private.
    const bestcard::PublicView *view = table.state().bestCard();
    return (view && view->rules.openBallots ? table.attempt(bestcard::SetBallots{false}) : Attempt()).then([&] {
        return table.locks().setPhone(seat, token);
    });
}

void PhoneSeating::returnHandsToLaptop()
{
    const QList<Table *> tables = m_tables;
    for (Table *table : tables) {
        for (Seat seat = 0; table->kind() == GameKind::BestCard && seat < table->playerIds().size(); ++seat)
            table->check(table->locks().freePhone(seat));
    }
}

QJsonArray PhoneSeating::screensFor(const QByteArray &token) const
{
    QJsonArray screens;
    for (Table *table : m_tables) {
        if (const std::optional<QJsonObject> screen = screenFor(*table, token))
            screens.insert(table == m_room.table() ? 0 : screens.size(), titled(*screen, table->id(), table->kind()));
    }
    if (const RoomState &room = m_room.state(); room.setUp)
        screens.prepend(titled(m_signUps.screen(token, room.names), "set-up", *room.setUp));
    return screens;
}

std::optional<QJsonObject> PhoneSeating::screenFor(Table &table, const QByteArray &token) const
{
    const SeatLocks locks = table.locks();
    const std::optional<Seat> seat = locks.seatOfPhone(token);
    if (!seat)
        return table.summary().over ? std::nullopt : std::optional(seatPicker(table));
    const TableState &state = table.state();
    QJsonObject screen;
    if (state.bestCard() && state.phase() != Phase::Result)
        screen = playScreen(std::get<bestcard::SeatView>(table.seatView(*seat)), state.phase());
    else if (!state.result)
        screen = playScreen(std::get<goodboy::SeatView>(table.seatView(*seat)));
    else if (state.finaleStep)
        screen = suspenseScreen();
    else
        screen = std::visit([&](const auto &view) { return resultScreen(view, *seat); }, *state.result);
    screen.insert("me", namesOf(table.state().view).at(*seat));
    // The usual commands would come in the phone's language, but only the table's words count.
    if (screen.contains(u"commands"))
        screen.insert("commands", QJsonArray::fromStringList(state.goodBoy()->commands));
    if (screen.value(u"secret").toBool())
        screen.insert("hasPin", locks.hasPin(*seat));
    return screen;
}

QJsonObject PhoneSeating::seatPicker(Table &table) const
{
    const SeatLocks locks = table.locks();
    const QStringList names = namesOf(table.state().view);
    QJsonArray seats;
    for (const Seat seat : seatsOf(seatedOf(table.state().view))) {
        seats.append(QJsonObject{
            {"seat", seat + 1}, {"name", names[seat]}, {"taken", locks.hasPhone(seat)}, {"pin", locks.hasPin(seat)}});
    }
    return {{"screen", "seats"}, {"seats", seats}};
}

} // namespace goodcard::phones
