#include "core/table/PhoneSeating.h"

#include "core/table/Room.h"

#include <ranges>

namespace goodcard {

PhoneSeating::PhoneSeating(Room &room)
    : m_room(room)
{
    connect(&room, &Room::listChanged, this, &PhoneSeating::followLibrary);
    connect(&room, &Room::removed, this,
            [this](const QString &id) { m_tables.removeIf([&](const Table *table) { return table->id() == id; }); });
    connect(&room, &Room::stateChanged, this, &PhoneSeating::changed);
    connect(&room.lobby(), &Lobby::changed, this, &PhoneSeating::changed);
}

void PhoneSeating::open()
{
    m_isOpen = true;
    // After a restart, the laptop may have a result that phones are still showing.
    if (m_room.table() && !m_tables.contains(m_room.table()))
        m_tables.append(m_room.table());
    followLibrary();
}

void PhoneSeating::resume(Table *table)
{
    for (Seat seat = 0; seat < table->playerIds().size(); ++seat) {
        if (table->locks().hasPhone(seat))
            m_present.insert(table->locks().phoneOf(seat));
    }
    if (!m_tables.contains(table))
        m_tables.append(table);
    followLibrary();
}

void PhoneSeating::close()
{
    for (Table *table : QList(m_tables)) {
        table->check(
            table->queue().dropIf([](const Queued &entry) { return entry.stage != Queued::Waiting || entry.seat; }));
        if (table->kind() != GameKind::BestCard)
            continue;
        table->check(table->queue().freePhones());
        for (Seat seat = 0; seat < table->playerIds().size(); ++seat)
            table->check(table->locks().restPhone(seat));
    }
    for (int row = 0; row < m_room.lobby().lines().size(); ++row)
        m_room.lobby().freePhone(row);
    m_isOpen = false;
    m_tables.clear();
    m_present.clear();
    emit tablesChanged();
    emit changed();
}

void PhoneSeating::watch(Table *table)
{
    connect(table, &Table::stateChanged, this, &PhoneSeating::changed);
    connect(table, &Table::annexChanged, this, &PhoneSeating::changed);
    connect(table, &Table::seatViewsChanged, this, &PhoneSeating::seatViewsChanged);
    connect(table, &Table::seatsChanged, this, [this, table] { unseatLostPhones(*table); });
    connect(table, &Table::phoneSeated, this,
            [this, table](const QByteArray &phone, const QByteArray &former) { followPhone(*table, phone, former); });
}

void PhoneSeating::followLibrary()
{
    if (!m_isOpen)
        return;
    QList<Table *> tables = m_room.running();
    QSet<GameKind> ended;
    for (Table *table : std::as_const(m_tables)) {
        if (table->summary().over && !ended.contains(table->kind())) {
            ended.insert(table->kind());
            tables.append(table);
        }
    }
    m_tables = tables;
    emit tablesChanged();
    emit changed();
}

/// A phone that takes the place of another also takes that one's seats in the matches that have no secrets.
void PhoneSeating::followPhone(const Table &table, const QByteArray &phone, const QByteArray &former)
{
    m_present.insert(phone);
    for (Table *other : QList(m_tables)) {
        SeatLocks locks = other->locks();
        other->check(locks.markFound(phone));
        const std::optional<Seat> held = locks.seatOfPhone(former);
        const bool isSecret = other->state().goodBoy() && other->state().goodBoy()->rules.secret;
        if (held && other != &table && !isSecret && !locks.seatOfPhone(phone))
            other->check(locks.setPhone(*held, phone));
    }
}

void PhoneSeating::unseatLostPhones(const Table &table)
{
    for (const QByteArray &phone : table.locks().lostPhones()) {
        // It has just been let in again, and is about to be marked as found.
        if (table.locks().seatOfPhone(phone))
            continue;
        m_room.lobby().freePhone(m_room.lobby().rowOfPhone(phone));
        for (Table *other : m_room.running()) {
            if (const std::optional<Seat> seat = other->locks().seatOfPhone(phone))
                other->check(other->locks().setPhone(*seat, {}));
        }
    }
}

QHash<QString, QByteArray> PhoneSeating::phonesByPlayer() const
{
    QHash<QString, QByteArray> phones;
    const auto collect = [&](const Table &table) {
        for (const QByteArray &phone : m_present) {
            if (const std::optional<Seat> seat = table.locks().seatOfPhone(phone))
                phones.insert(table.playerIds().value(*seat), phone);
        }
    };
    for (const Table *table : std::views::reverse(m_tables))
        collect(*table);
    // The match on the laptop has the last word: a seat that the host freed there stays free in a rematch.
    if (const Table *former = m_room.table()) {
        for (const QString &player : former->playerIds())
            phones.remove(player);
        collect(*former);
    }
    return phones;
}

void PhoneSeating::carryInto(Table *table, const QByteArrayList &signedUp)
{
    for (Seat seat = 0; seat < signedUp.size(); ++seat) {
        if (!signedUp[seat].isEmpty())
            table->check(table->seatPhone(seat, signedUp[seat]));
    }
    const SeatLocks locks = table->locks();
    const QHash<QString, QByteArray> phones = phonesByPlayer();
    for (Seat seat = 0; seat < table->playerIds().size(); ++seat) {
        const QByteArray phone = phones.value(table->playerIds().at(seat));
        if (!phone.isEmpty() && !isLost(phone) && !locks.hasPhone(seat) && !locks.seatOfPhone(phone))
            table->check(table->seatPhone(seat, phone));
    }

    // Those who have asked go on asking here. Those who were let in have come with the lobby.
    for (Table *ended : withLaptops()) {
        if (!ended->summary().over)
            continue;
        for (const Queued &request : ended->queue().unanswered())
            table->check(table->queue().ask(request.player.phone, request.name()));
        ended->check(ended->queue().dropIf([](const Queued &entry) { return entry.isJoin(); }));
    }
    m_tables.removeIf([&](const Table *other) { return other->summary().over && other->kind() == table->kind(); });
    emit changed();
}

Table *PhoneSeating::find(const QString &id) const
{
    const auto found = std::ranges::find(m_tables, id, &Table::id);
    return found == m_tables.end() ? nullptr : *found;
}

QList<Table *> PhoneSeating::withLaptops() const
{
    QList<Table *> tables = m_tables;
    if (m_room.table() && !tables.contains(m_room.table()))
        tables.append(m_room.table());
    return tables;
}

bool PhoneSeating::seesSetUp(const QByteArray &phone) const
{
    const Lobby &lobby = m_room.lobby();
    const int row = lobby.rowOfPhone(phone);
    if (lobby.isOpen() || row < 0)
        return lobby.isOpen();
    const auto tellsOfIt = [&](const Table *table) {
        return table->summary().over && !table->locks().seatOfPhone(phone);
    };
    return !lobby.lines().at(row).promised || std::ranges::none_of(m_tables, tellsOfIt);
}

bool PhoneSeating::isLost(const QByteArray &phone) const
{
    return std::ranges::any_of(m_tables,
                               [&](const Table *table) { return table->locks().lostPhones().contains(phone); });
}

bool PhoneSeating::recognise(const QByteArray &phone)
{
    const bool seated = std::ranges::any_of(
        std::as_const(m_tables), [&](const Table *table) { return table->locks().seatOfPhone(phone).has_value(); });
    const std::optional<Guest> guest = requestOf(phone);
    const bool isKnown =
        seated || m_room.lobby().rowOfPhone(phone) >= 0 || (guest && guest->request.stage == Queued::Waiting);
    if (isKnown)
        m_present.insert(phone);
    return isKnown;
}

Attempt PhoneSeating::claim(const QByteArray &phone, const QString &match, Seat seat, const QString &pin, bool askHost)
{
    Table *table = find(match);
    if (!table || table->summary().over)
        return Refusal::MatchOver;
    if (const Objection objection = checkSeated(seatedOf(table->state().view), seat))
        return *objection;
    if (table->state().seats.at(seat).place == PlayedAt::Bot)
        return Refusal::NoSuchSeat;
    SeatLocks locks = table->locks();
    if (const std::optional<Seat> held = locks.seatOfPhone(phone))
        return held == seat ? Attempt() : Refusal::PhoneHasSeat;

    const bool hasPin = locks.hasPin(seat);
    const bool needsHost = locks.hasPhone(seat) || (!hasPin && isLost(phone));
    if (needsHost && !askHost)
        return locks.hasPhone(seat) ? Refusal::SeatHasPhone : Refusal::PhoneWasLost;
    if (Attempt checked = hasPin ? locks.checkPin(seat, pin) : Attempt(); !checked)
        return checked;
    if (needsHost)
        return ask(phone, *table, {}, seat);

    const Attempt seated = table->seatPhone(seat, phone);
    if (seated)
        emit seatClaimed(table->nameOf(seat));
    return seated;
}

Attempt PhoneSeating::ask(const QByteArray &phone, Table &table, const QString &name, std::optional<Seat> seat)
{
    // A promise stands, also if its guest asks at another table.
    const std::optional<Guest> former = requestOf(phone);
    if (former && former->table != &table && former->request.stage != Queued::Waiting)
        former->table->check(former->table->queue().dropRequestOf(phone));
    return table.queue().ask(phone, name, seat);
}

Attempt PhoneSeating::neverMind(const QByteArray &phone)
{
    m_room.lobby().withdrawPromise({}, phone);
    Attempt dropped;
    for (Table *table : QList(m_tables))
        dropped = dropped.then([&] { return table->queue().dropRequestOf(phone); });
    return dropped;
}

std::optional<Seat> PhoneSeating::seatThatSpeaks(const Table &table, const QByteArray &phone, std::optional<Seat> as)
{
    if (!as)
        return table.locks().seatOfPhone(phone);
    return table.locks().phoneOf(*as) == phone ? as : std::nullopt;
}

std::optional<Guest> PhoneSeating::requestOf(const QByteArray &phone) const
{
    for (Table *table : m_tables) {
        if (const std::optional<Queued> request = table->queue().requestOf(phone))
            return Guest{table, *request};
    }
    return {};
}

QList<Guest> PhoneSeating::unanswered() const
{
    QList<Guest> guests;
    for (Table *table : withLaptops()) {
        for (const Queued &request : table->queue().unanswered()) {
            if (m_isOpen || request.stage != Queued::Asked)
                guests.append({table, request});
        }
    }
    return guests;
}

Attempt PhoneSeating::letIn(Table &table, Seat seat, const QString &name)
{
    if (table.kind() != GameKind::BestCard)
        return Refusal::OtherGame;
    if (const Objection objection = checkSeated(seatedOf(table.state().view), seat))
        return *objection;
    for (const Queued &request : table.queue().unanswered()) {
        if (request.isNewcomer() && request.name() == name)
            return admit({&table, request});
    }
    return {};
}

Attempt PhoneSeating::admit(const Guest &guest)
{
    Table &table = *guest.table;
    if (!table.summary().over)
        return table.queue().admit(guest.request);

    const QString name = guest.request.name();
    const QByteArray phone = guest.request.player.phone;
    const auto isNamed = [&](const QString &player) { return nameKey(player) == nameKey(name); };
    const QList<Lobby::Line> next = m_room.samePlayers(table);
    if (next.size() >= mostPlayersOf(table.kind()) && std::ranges::none_of(next, isNamed, &Lobby::Line::name))
        return Refusal::TableFull;
    m_room.lobby().promise(name, phone);

    // A newcomer waits in the table's queue as well, in case an undo or a play-off reopens the match.
    const bool isPlayer =
        std::ranges::any_of(seatedNames(table.summary().players, seatedOf(table.stateAhead().view)), isNamed);
    return isPlayer ? table.queue().dropRequestOf(phone) : table.queue().admit(guest.request);
}

} // namespace goodcard
