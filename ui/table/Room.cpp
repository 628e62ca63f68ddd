#include "ui/table/Room.h"

#include <QSettings>

namespace goodcard {

namespace {

constexpr auto openMatchKey = "window/match";

Setup again(const PublicView &view, const QStringList &players, const QDateTime &now, Dice &dice)
{
    if (const auto *former = std::get_if<bestcard::PublicView>(&view))
        return bestcard::Setup{players, former->rules, now};
    const auto &former = std::get<goodboy::PublicView>(view);
    const qint64 length = former.startsAt.secsTo(former.endsAt);
    goodboy::Rules rules = former.rules;
    rules.followCard = rules.secret;
    return goodboy::Setup{.players = players,
                          .rules = rules,
                          .firstHandler = dice.roll(int(players.size())),
                          .commands = former.commands == goodboy::usualCommands() ? std::nullopt
                                                                                  : std::optional(former.commands),
                          .startsAt = now,
                          .endsAt = length > 0 ? now.addSecs(length) : QDateTime()};
}

} // namespace

Room::Room(Library &library, const Clock &clock, Dice &dice, QSettings &settings)
    : m_library(library)
    , m_clock(clock)
    , m_dice(dice)
    , m_settings(settings)
    , m_lobby(settings, clock)
{
    connect(&m_lobby, &Lobby::changed, this, [this] {
        change([this](RoomState &state) { state.names = state.setUp ? labelsFor(m_lobby.names()) : QStringList(); });
    });
    connect(&library, &Library::listChanged, this, &Room::listChanged);
    connect(&library, &Library::removed, this, [this](const QString &id) {
        emit removed(id);
        if (m_table && m_table->id() == id)
            close();
    });
}

Table *Room::adopt(const std::shared_ptr<Match> &match)
{
    Table *&table = m_tables[match.get()];
    if (!table) {
        table = new Table(match, m_clock, this);
        connect(table, &Table::failed, this, &Room::failed);
        connect(table, &Table::seatsChanged, table, [this, table] { unseatLostPhones(*table); });
    }
    return table;
}

void Room::unseatLostPhones(const Table &table)
{
    for (const QByteArray &phone : table.locks().lostPhones()) {
        m_lobby.freePhone(m_lobby.rowOfPhone(phone));
        for (Table *other : running()) {
            if (const std::optional<Seat> seat = other->locks().seatOfPhone(phone))
                other->check(other->locks().freePhone(*seat));
        }
    }
}

Result<Table *> Room::tableOf(const QString &id)
{
    return m_library.open(id).map([this](const auto &match) { return adopt(match); });
}

QList<Table *> Room::running()
{
    const auto matches = m_library.inProgress().or_else([this](const QString &cause) { emit failed(cause); });
    QList<Table *> tables;
    for (const auto &match : matches.value_or(QList<std::shared_ptr<Match>>()))
        tables.append(adopt(match));
    return tables;
}

void Room::open(const QString &id)
{
    const Result<Table *> table = tableOf(id);
    table ? setTable(*table) : emit failed(table.error());
}

void Room::reopen()
{
    const QString id = m_settings.value(openMatchKey).toString();
    if (!id.isEmpty() && m_library.archive().contains(id).value_or(false))
        open(id);
}

Attempt Room::start(const Setup &setup, const QStringList &playerIds, const QByteArrayList &phones)
{
    if (const Objection objection = checkNewMatch(setup, m_clock.now()))
        return *objection;
    return m_library.create(setup, playerIds).map([&](const auto &match) {
        if (const auto *goodBoy = std::get_if<goodboy::Setup>(&setup);
            goodBoy && goodBoy->rules.secret && !goodBoy->rules.onHonour)
            adopt(match)->check(adopt(match)->locks().offerFormerPins(m_library.archive()));
        emit started(adopt(match), phones);
        setTable(adopt(match));
    });
}

Attempt Room::startFromLobby(const Setup &setup)
{
    QByteArrayList phones;
    for (const Lobby::Line &line : m_lobby.lines())
        phones.append(line.phone);
    const Attempt attempt = start(setup, m_lobby.playerIds(), phones);
    if (attempt)
        m_lobby.clear();
    return attempt;
}

Attempt Room::startRematch()
{
    const PublicView &view = m_table->state().view;
    const QStringList players = seatedNames(m_table->summary().players, seatedOf(view));
    return start(again(view, players, m_clock.now(), m_dice), seatedNames(m_table->playerIds(), seatedOf(view)));
}

void Room::setTable(Table *table)
{
    if (Table *former = std::exchange(m_table, table)) {
        former->disconnect(this);
        connect(former, &Table::failed, this, &Room::failed);
        former->setPaced(false);
    }
    if (table) {
        table->resetTurn();
        connect(table, &Table::stateChanged, this, &Room::stateChanged);
        connect(table, &Table::viewChanged, this, &Room::viewChanged);
        connect(table, &Table::happened, this, &Room::happened);
        connect(table, &Table::buildUpSkipped, this, &Room::buildUpSkipped);
    }
    m_settings.setValue(openMatchKey, table ? table->id() : QString());
    m_settings.sync();
    emit tableChanged();
    emit stateChanged();
}

GameKind Room::game() const
{
    return m_state.lesson.value_or(m_state.setUp.value_or(m_table ? m_table->kind() : GameKind::GoodBoy));
}

bool Room::needsLaptop() const
{
    return !m_state.lesson && (m_state.covered || (m_table && m_table->state().isPrivate()));
}

void Room::showSetUp(GameKind game)
{
    m_lobby.open(game);
    change([&](RoomState &state) {
        state.setUp = game;
        state.names = labelsFor(m_lobby.names());
    });
}

void Room::showLesson(GameKind game, int step)
{
    change([&](RoomState &state) { std::tie(state.lesson, state.lessonStep) = std::tie(game, step); });
}

void Room::setCovered(bool covered)
{
    if (m_table)
        m_table->resetTurn();
    change([&](RoomState &state) {
        state = {.setUp = covered ? state.setUp : std::nullopt,
                 .names = covered ? state.names : QStringList(),
                 .covered = covered,
                 .invitation = state.invitation};
    });
}

void Room::setInvitation(const Invitation &invitation)
{
    change([&](RoomState &state) { state.invitation = invitation; });
}

void Room::change(const std::function<void(RoomState &)> &edit)
{
    const RoomState before = m_state;
    edit(m_state);
    if (m_state != before)
        emit stateChanged();
}

} // namespace goodcard
