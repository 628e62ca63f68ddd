// The part of Room that holds the tables and the laptop's page.

#include "core/table/Room.h"

namespace goodcard {

namespace {

/// Silently, since the room announces the new page and the table's state together.
void setShowing(Table &table, bool showing)
{
    const QSignalBlocker quiet(table);
    table.setShowing(showing);
}

} // namespace

Room::Room(Library &library, const Clock &clock, Dice &dice, Settings &settings)
    : m_library(library)
    , m_clock(clock)
    , m_dice(dice)
    , m_settings(settings)
    , m_lobby(settings, clock, library.archive())
{
    m_freeSoon.setSingleShot(true);
    connect(&m_freeSoon, &QTimer::timeout, this, &Room::freeIdleTables);
    connect(&m_seating, &PhoneSeating::tablesChanged, this, &Room::freeIdleTablesSoon);
    connect(&m_lobby, &Lobby::changed, this, [this] {
        if (m_state.showing<page::SetUp>() && m_lobby.isOpen())
            show(setUpPage());
    });
    connect(&library, &Library::listChanged, this, &Room::listChanged);
    connect(&library, &Library::removed, this, [this](const QString &id) {
        emit removed(id);
        if (m_table && m_table->id() == id)
            close();
    });
}

template <class... Args> void Room::relay(Table *table, void (Table::*from)(Args...), void (Room::*to)(Args...))
{
    connect(table, from, this, [this, table, to](Args... args) {
        if (table == m_table)
            (this->*to)(args...);
    });
}

Table *Room::adopt(const std::shared_ptr<Match> &match)
{
    if (Table *known = m_tables.value(match.get()))
        return known;

    auto *table = new Table(match, m_clock, this);
    m_tables.insert(match.get(), table);
    table->setShowing(false);
    relay(table, &Table::stateChanged, &Room::stateChanged);
    relay(table, &Table::viewChanged, &Room::viewChanged);
    relay(table, &Table::happened, &Room::happened);
    relay(table, &Table::renamed, &Room::renamed);
    relay(table, &Table::buildUpSkipped, &Room::buildUpSkipped);
    connect(table, &Table::failed, this, &Room::failed);
    connect(table, &Table::overChanged, this, [this, table] { passOnPromises(*table); });
    table->steward().setRematch([this, table] { return answerCallForRematch(*table); });
    m_seating.watch(table);
    freeIdleTablesSoon();
    return table;
}

void Room::keep(Table *table, QObject *user)
{
    if (m_users.contains(table, user))
        return;
    m_users.insert(table, user);
    connect(user, &QObject::destroyed, this, &Room::freeIdleTablesSoon);
}

void Room::freeIdleTablesSoon()
{
    m_freeSoon.start();
}

void Room::freeIdleTables()
{
    m_users.removeIf([](const auto &entry) { return entry.value().isNull(); });
    m_tables.removeIf([this](const auto &entry) {
        Table *table = entry.value();
        if (table == m_table || m_seating.tables().contains(table) || m_users.contains(table))
            return false;
        // Not at once: a page that drew it may itself be waiting to be deleted.
        table->deleteLater();
        return true;
    });
}

/// Whoever is waiting when a match ends is in from the next one. If it is reopened, it takes back those whom the lobby
/// still has.
void Room::passOnPromises(Table &table)
{
    for (const Queued &joiner : table.queue().waiting()) {
        if (!joiner.isJoin())
            continue;
        if (table.summary().over)
            m_lobby.promise(joiner.name(), joiner.player.phone);
        else if (m_lobby.hasPromised(joiner.name(), joiner.player.phone))
            m_lobby.withdrawPromise(joiner.name(), joiner.player.phone);
        else
            table.check(table.queue().dropIf([&](const Queued &entry) { return entry == joiner; }));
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
    // Where that cannot be stored, the match can still be looked at.
    std::ignore = m_library.setPutAway(id, false);
    if (table)
        setTable(*table);
    else
        emit failed(table.error());
}

void Room::reopen()
{
    const QString id = m_settings.get(setting::openMatch);
    if (!id.isEmpty() && m_library.archive().contains(id).value_or(false))
        open(id);
}

void Room::narrate(const QString &line)
{
    m_narration = line;
    emit narrated(line);
}

void Room::setTable(Table *table)
{
    Table *former = std::exchange(m_table, nullptr);
    m_state.page = page::Home();
    if (former) {
        former->setPaced(false);
        setShowing(*former, false);
    }
    if (table) {
        setShowing(*table, true);
        m_state.page = page::Match();
    }
    m_table = table;
    m_lobby.close();

    m_settings.set(setting::openMatch, table && !table->state().practice ? table->id() : QString());
    m_settings.save();
    if (former && former != table && former->state().practice)
        emit removed(former->id());
    freeIdleTablesSoon();
    emit tableChanged();
    emit pageChanged();
    emit stateChanged();
}

GameKind Room::game() const
{
    if (const auto *lesson = m_state.showing<page::Lesson>())
        return lesson->game;
    if (m_lobby.isOpen())
        return m_lobby.game();
    return m_table ? m_table->kind() : GameKind::GoodBoy;
}

bool Room::needsLaptop() const
{
    if (m_state.showing<page::Match>())
        return m_table->state().isPrivate();
    return m_state.isCovered() && !m_state.isPerformance();
}

page::SetUp Room::setUpPage() const
{
    return {m_lobby.game(), labelsFor(m_lobby.names())};
}

void Room::showTable()
{
    m_lobby.close();
    show(m_table ? Page(page::Match()) : Page(page::Home()));
}

void Room::showElsewhere(page::Elsewhere elsewhere)
{
    // Guests go on signing up while the host shows them how to get in.
    show(m_lobby.isOpen() ? Page(setUpPage()) : Page(elsewhere));
}

void Room::showSetUp(GameKind game)
{
    m_lobby.open(game);
    show(setUpPage());
}

void Room::show(const Page &page)
{
    if (m_state.page == page)
        return;
    const bool showsMatch = std::holds_alternative<page::Match>(page);
    if (m_table && showsMatch != bool(m_state.showing<page::Match>()))
        setShowing(*m_table, showsMatch);
    m_state.page = page;
    emit pageChanged();
    emit stateChanged();
}

std::optional<Setup> Room::rulesToTeach(GameKind game) const
{
    if (std::optional<Setup> setup = draft(); m_lobby.isOpen() && setup && kindOf(*setup) == game)
        return setup;
    return m_table && m_table->kind() == game ? std::optional(rulesOf(m_table->state().view)) : std::nullopt;
}

void Room::setInvitation(const Invitation &invitation)
{
    if (m_state.invitation == invitation)
        return;
    m_state.invitation = invitation;
    emit stateChanged();
}

} // namespace goodcard
