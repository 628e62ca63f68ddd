#include "app/phones/PhoneSeating.h"

#include <ranges>

namespace goodcard::phones {

namespace {

bool isSecret(const Table &table)
{
    return table.state().goodBoy() && table.state().goodBoy()->rules.secret;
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
    connect(&room.lobby(), &Lobby::changed, this, &PhoneSeating::changed);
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
        for (const QByteArray &phone : m_present) {
            if (const std::optional<Seat> seat = table.locks().seatOfPhone(phone))
                phones.insert(table.playerIds().value(*seat), phone);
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

void PhoneSeating::carryPhonesInto(Table *table, const QByteArrayList &signedUp)
{
    const SeatLocks locks = table->locks();
    for (Seat place = 0; place < signedUp.size(); ++place) {
        if (!signedUp[place].isEmpty())
            table->check(seat(*table, place, signedUp[place]));
    }

    const QHash<QString, QByteArray> phones = phonesByPlayer();
    for (Seat place = 0; place < table->playerIds().size(); ++place) {
        const QByteArray phone = phones.value(table->playerIds().at(place));
        if (!phone.isEmpty() && !isLost(phone) && !locks.hasPhone(place) && !locks.seatOfPhone(phone))
            table->check(seat(*table, place, phone));
    }
    m_tables.removeIf([&](const auto &other) { return other->summary().over && other->kind() == table->kind(); });
    emit changed();
}

Table *PhoneSeating::find(const QString &id) const
{
    const auto found = std::ranges::find(m_tables, id, &Table::id);
    return found == m_tables.end() ? nullptr : *found;
}

bool PhoneSeating::seesSetUp(const QByteArray &phone) const
{
    return m_room.state().setUp || m_room.lobby().rowOfPhone(phone) >= 0;
}

bool PhoneSeating::isLost(const QByteArray &phone) const
{
    return std::ranges::any_of(m_tables,
                               [&](const Table *table) { return table->locks().lostPhones().contains(phone); });
}

bool PhoneSeating::recognise(const QByteArray &phone)
{
    const bool seated = std::ranges::any_of(
        std::as_const(m_tables), [&](const auto &table) { return table->locks().seatOfPhone(phone).has_value(); });
    if (seated)
        m_present.insert(phone);
    return seated || m_room.lobby().rowOfPhone(phone) >= 0;
}

Attempt PhoneSeating::seat(Table &table, Seat seat, const QByteArray &phone)
{
    m_present.insert(phone);
    const QByteArray former = table.locks().phoneOf(seat);
    for (Table *other : QList(m_tables)) {
        SeatLocks locks = other->locks();
        other->check(locks.markFound(phone));
        const std::optional<Seat> held = locks.seatOfPhone(former);
        if (held && other != &table && !isSecret(*other) && !locks.seatOfPhone(phone))
            other->check(locks.setPhone(*held, phone));
    }
    // A ballot that the laptop shows as it arrives would not be private.
    const bestcard::PublicView *view = table.state().bestCard();
    return (view && view->rules.openBallots ? table.attempt(bestcard::SetBallots{false}) : Attempt()).then([&] {
        return table.locks().setPhone(seat, phone);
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

} // namespace goodcard::phones
