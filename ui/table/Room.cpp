#include "ui/table/Room.h"

#include <QSet>
#include <QSettings>

namespace goodcard {

namespace {

constexpr auto openMatchKey = "window/match";

Setup again(const PublicView &view, const QStringList &players, const QDateTime &now)
{
    if (const auto *former = std::get_if<bestcard::PublicView>(&view))
        return bestcard::Setup{players, former->rules, now};
    const auto &former = std::get<goodboy::PublicView>(view);
    const qint64 length = former.startsAt.secsTo(former.endsAt);
    goodboy::Rules rules = former.rules;
    // The paper way has become the secret one, whose totals can be typed in.
    rules.openStart |= rules.paper;
    rules.secret = rules.hidesCard() && players.size() >= goodboy::minSecretPlayers;
    rules.paper = false;
    rules.followCard = rules.secret;
    rules.openStart &= rules.secret;
    rules.onHonour &= rules.secret;
    return goodboy::Setup{.players = players,
                          .rules = rules,
                          .firstHandler = byLot,
                          .commands = former.commands == goodboy::usualCommands() ? std::nullopt
                                                                                  : std::optional(former.commands),
                          .startsAt = now,
                          .endsAt = length > 0 ? now.addSecs(length) : QDateTime()};
}

/// Whoever is in none of the latest matches of that game has not played it, or has forgotten how.
bool hasNewPlayers(const Setup &setup, Archive &archive)
{
    constexpr int latest = 100;
    QSet<QString> known;
    for (const Listing &listing : archive.list(Archive::All, latest).value_or(QList<Listing>())) {
        for (const QString &name : listing.game == kindOf(setup) ? listing.players : QStringList())
            known.insert(nameKey(name));
    }
    return std::ranges::any_of(std::visit([](const auto &chosen) { return chosen.players; }, setup),
                               [&](const QString &name) { return !known.contains(nameKey(name)); });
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
    if (m_table && m_table->id() == id)
        return m_table;
    return m_library.open(id).map([this](const auto &match) { return adopt(match); });
}

QList<Table *> Room::running()
{
    const auto matches = m_library.inProgress().or_else([this](const QString &cause) { emit failed(cause); });
    QList<Table *> tables;
    if (m_table && m_table->state().practice && m_table->kind() == GameKind::BestCard && !m_table->summary().over)
        tables.append(m_table);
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

Attempt Room::start(Setup setup, const QStringList &playerIds, const QByteArrayList &phones)
{
    auto *goodBoy = std::get_if<goodboy::Setup>(&setup);
    const bool draws = goodBoy && goodBoy->firstHandler == byLot;
    if (draws)
        goodBoy->firstHandler = m_dice.roll(std::max(1, int(goodBoy->players.size())));
    if (const Objection objection = checkNewMatch(setup, m_clock.now()))
        return *objection;
    const bool teaches = hasNewPlayers(setup, m_library.archive());
    return m_library.create(setup, playerIds).map([&](const auto &match) {
        if (draws)
            adopt(match)->markDrawn();
        if (adopt(match)->state().usesPins())
            adopt(match)->check(adopt(match)->locks().offerFormerPins(m_library.archive()));
        if (teaches)
            adopt(match)->markNewPlayers();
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
    return start(again(view, players, m_clock.now()), seatedNames(m_table->playerIds(), seatedOf(view)));
}

void Room::keepPlayers()
{
    m_lobby.clear();
    for (const Seat seat : seatsOf(seatedOf(m_table->state().view)))
        m_lobby.add({m_table->playerIds().at(seat), m_table->summary().players.at(seat)});
}

Attempt Room::startPractice(const Setup &setup, const std::function<void(Table &)> &prepare)
{
    if (!m_practice) {
        Result<Archive> archive = Archive::inMemory();
        if (!archive)
            return Result<void>(failure(archive.error()));
        m_practice = std::make_unique<Library>(std::move(*archive), m_clock, m_dice);
    }
    return m_practice->create(setup).map([&](const auto &match) {
        prepare(*adopt(match));
        setTable(adopt(match));
        emit listChanged();
    });
}

void Room::narrate(const QString &line)
{
    m_narration = line;
    emit narrated(line);
}

void Room::setTable(Table *table)
{
    Table *former = std::exchange(m_table, table);
    if (former) {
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
    m_settings.setValue(openMatchKey, table && !table->state().practice ? table->id() : QString());
    m_settings.sync();
    if (former && former != table && former->state().practice)
        emit removed(former->id());
    emit tableChanged();
    emit stateChanged();
}

GameKind Room::game() const
{
    return m_state.lesson.value_or(m_state.setUp.value_or(m_table ? m_table->kind() : GameKind::GoodBoy));
}

bool Room::needsLaptop() const
{
    return !m_state.lesson && !m_state.ceremony && (m_state.covered || (m_table && m_table->state().isPrivate()));
}

void Room::showSetUp(GameKind game)
{
    m_lobby.open(game);
    change([&](RoomState &state) {
        state.setUp = game;
        state.names = labelsFor(m_lobby.names());
    });
}

std::optional<Setup> Room::rulesToTeach(GameKind game) const
{
    if (std::optional<Setup> setup = draft(); m_state.setUp == game && setup && kindOf(*setup) == game)
        return setup;
    return m_table && m_table->kind() == game ? std::optional(rulesOf(m_table->state().view)) : std::nullopt;
}

void Room::showLesson(GameKind game, int step)
{
    change([&](RoomState &state) {
        state.lesson = game;
        state.lessonStep = step;
        state.lessonRules = rulesToTeach(game);
    });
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

void Room::showCeremony(const Ceremony &ceremony)
{
    change([&](RoomState &state) { state.ceremony = ceremony; });
}

void Room::showReplay(const ReplayView &replay)
{
    change([&](RoomState &state) { state.replay = replay; });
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
