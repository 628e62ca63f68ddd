// The part of Room that starts matches.

#include "core/common/Dice.h"
#include "core/table/Room.h"

namespace goodcard {

namespace {

Setup again(const PublicView &view, const QStringList &players, const QDateTime &now)
{
    if (const auto *former = std::get_if<bestcard::PublicView>(&view))
        return bestcard::Setup{players, former->rules, now};

    const auto &former = std::get<goodboy::PublicView>(view);
    goodboy::Rules rules{.marksToLose = former.rules.marksToLose, .catchesBreakTies = former.rules.catchesBreakTies};
    if (former.rules.hidesCard() && players.size() >= goodboy::minSecretPlayers) {
        rules.secret = true;
        rules.followCard = true;
        rules.onHonour = former.rules.onHonour;
        // A match on paper becomes a secret one, whose totals can be typed in.
        rules.openStart = former.rules.openStart || former.rules.paper;
    }
    const bool hasOwnCommands = former.commands != goodboy::usualCommands();
    const qint64 length = former.startsAt.secsTo(former.endsAt);
    return goodboy::Setup{.players = players,
                          .rules = rules,
                          .firstHandler = byLot,
                          .commands = hasOwnCommands ? std::optional(former.commands) : std::nullopt,
                          .startsAt = now,
                          .endsAt = length > 0 ? now.addSecs(length) : QDateTime()};
}

/// Whoever is in none of the latest matches of that game has not played it, or has forgotten how.
bool hasNewPlayers(const Setup &setup, Archive &archive)
{
    constexpr int latest = 100;
    QSet<QString> known;
    for (const Listing &listing : archive.list(Archive::All, latest).value_or(QList<Listing>())) {
        if (listing.game != kindOf(setup))
            continue;
        for (const QString &name : listing.players)
            known.insert(nameKey(name));
    }
    return std::ranges::any_of(std::visit([](const auto &chosen) { return chosen.players; }, setup),
                               [&](const QString &name) { return !known.contains(nameKey(name)); });
}

} // namespace

Attempt Room::start(Setup setup, const QStringList &playerIds, const QByteArrayList &phones, bool takesLaptop)
{
    auto *goodBoy = std::get_if<goodboy::Setup>(&setup);
    const bool draws = goodBoy && goodBoy->firstHandler == byLot;
    if (draws)
        goodBoy->firstHandler = m_dice.roll(std::max(1, int(goodBoy->players.size())));
    if (const Objection objection = checkNewMatch(setup, m_clock.now()))
        return *objection;

    const bool teaches = hasNewPlayers(setup, m_library.archive());
    return m_library.create(setup, playerIds).map([&](const auto &match) {
        Table *table = adopt(match);
        if (draws)
            table->markDrawn();
        if (table->state().usesPins())
            table->check(table->locks().offerFormerPins(m_library.archive()));
        if (teaches)
            table->markNewPlayers();
        m_seating.carryInto(table, phones);
        if (!takesLaptop)
            return;
        setTable(table);
        emit started();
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

QList<Lobby::Line> Room::samePlayers(const Table &table) const
{
    const QList<Seat> seats = seatsOf(seatedOf(table.stateAhead().view));
    QList<Lobby::Line> lines;
    for (const Seat seat : seats)
        lines.append({.name = table.summary().players.at(seat), .pickedId = table.playerIds().at(seat)});

    const SeatLocks locks = table.locks();
    for (const Lobby::Line &guest : m_lobby.guests()) {
        std::optional<Seat> seat = locks.seatOfPhone(guest.phone);
        for (const Seat other : seats) {
            const bool hasOtherPhone = locks.hasPhone(other) && !guest.phone.isEmpty();
            if (!seat && !hasOtherPhone && nameKey(table.summary().players.at(other)) == nameKey(guest.name))
                seat = other;
        }
        if (!seat)
            lines.append({.name = guest.name});
        Lobby::Line &line = seat ? lines[seats.indexOf(*seat)] : lines.last();
        line.phone = guest.phone;
        line.promised = true;
    }
    return lines;
}

Attempt Room::answerCallForRematch(Table &former)
{
    // Phones stop seeing a result once another match of that game has started.
    if (!m_seating.tables().contains(&former))
        return {};
    if (m_lobby.isOpen() || m_state.isPerformance())
        return Refusal::HostIsBusy;
    return startRematch(former);
}

Attempt Room::startRematch(const Table &former)
{
    const bool takesLaptop = &former == m_table;
    const PublicView view = former.state().view;
    // A guest for whom there is no room stays in the lobby, for the match after.
    const QList<Lobby::Line> lines = samePlayers(former).mid(0, mostPlayersOf(kindOf(view)));
    QStringList players;
    QStringList playerIds;
    QByteArrayList phones;
    for (const Lobby::Line &line : lines) {
        players.append(line.name);
        playerIds.append(line.pickedId);
        phones.append(line.phone);
    }

    if (Attempt started = start(again(view, players, m_clock.now()), playerIds, phones, takesLaptop); !started)
        return started;
    for (const Lobby::Line &line : lines) {
        if (line.promised)
            m_lobby.remove(m_lobby.rowOf(line.name, line.phone));
    }
    return {};
}

void Room::keepPlayers()
{
    const QList<Lobby::Line> lines = samePlayers(*m_table);
    m_lobby.clear();
    for (const Lobby::Line &line : lines) {
        if (!line.pickedId.isEmpty())
            m_lobby.add({line.pickedId, line.name});
        if (line.promised)
            m_lobby.promise(line.name, line.phone);
    }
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
        Table *table = adopt(match);
        prepare(*table);
        setTable(table);
        emit listChanged();
    });
}

} // namespace goodcard
