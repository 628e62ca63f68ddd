#include "core/archive/People.h"

#include "core/archive/Seating.h"
#include "core/archive/Storage.h"

namespace goodcard::people {

namespace {

/// So many matches back, a phone or a former name is still remembered.
constexpr int matchesRemembered = 300;

constexpr auto isTheirs = "player IN (SELECT id FROM players WHERE ? IN (id, merged_into))";

void eachRow(Archive &archive, const QString &sql, const QVariantList &values,
             const std::function<void(const QSqlQuery &)> &visit)
{
    std::ignore = archive.database().read([&] { archive.database().each(sql, values, visit); });
}

/// All that the seat has been called.
QStringList namesOfSeat(const MatchFile &file, Seat seat)
{
    Result<Game> game = Game::start(file.setup);
    if (!game)
        return {};
    QStringList names;
    for (const QJsonObject &move : file.moves) {
        if (move[u"type"] == Rename::type && move[u"seat"] == seat + 1)
            names.append(game->summary().players.value(seat));
        if (!game->replay(move))
            break;
    }
    return names;
}

} // namespace

QStringList named(Archive &archive, const QString &name)
{
    QStringList ids;
    std::ignore = archive.database().read([&] { ids = seating::idsNamed(archive.database(), name); });
    return ids;
}

QString nameOf(Archive &archive, const QString &id)
{
    QString name;
    eachRow(archive, "SELECT name FROM players WHERE id = ?", {id},
            [&](const QSqlQuery &row) { name = row.value(0).toString(); });
    return name;
}

QList<Appearance> appearancesOf(Archive &archive, const QString &id, int limit)
{
    QList<Appearance> appearances;
    eachRow(archive,
            QStringLiteral("SELECT id, seat, played_at FROM seats JOIN matches ON number = match WHERE %1 "
                           "ORDER BY played_at DESC, number DESC LIMIT ?")
                .arg(isTheirs),
            {id, limit}, [&](const QSqlQuery &row) {
                appearances.append({row.value(0).toString(), row.value(1).toInt(), storage::timeIn(row.value(2))});
            });
    return appearances;
}

bool haveMet(Archive &archive, const QString &one, const QString &other)
{
    bool met = false;
    eachRow(archive,
            QStringLiteral("SELECT 1 FROM seats WHERE %1 AND match IN (SELECT match FROM seats WHERE %1) LIMIT 1")
                .arg(isTheirs),
            {one, other}, [&](const QSqlQuery &) { met = true; });
    return met;
}

std::optional<Player> ownerOf(Archive &archive, const QByteArray &phone)
{
    QString id;
    const auto readRow = [&](const QSqlQuery &row) {
        if (!id.isEmpty())
            return;
        const SeatAnnex seat =
            Annex::from({{row.value(1).toString(), row.value(2).toByteArray()}}).seats.value(row.value(0).toInt());
        if (seat.phone == phone || seat.restingPhone == phone)
            id = row.value(3).toString();
    };
    eachRow(archive,
            "SELECT seat, key, value, coalesce(merged_into, id) FROM notes CROSS JOIN seats USING (match) "
            "JOIN players ON id = player WHERE notes.match > (SELECT max(number) FROM matches) - ? "
            "AND instr(value, ?) AND key GLOB '*/' || (seat + 1) ORDER BY notes.match DESC",
            {matchesRemembered, phone}, readRow);
    if (id.isEmpty())
        return {};
    return Player{id, nameOf(archive, id)};
}

bool hasGoneBy(Archive &archive, const Player &person, const QString &name)
{
    const auto isIt = [key = nameKey(name)](const QString &borne) { return nameKey(borne) == key; };
    if (isIt(person.name))
        return true;

    QStringList names;
    QList<Appearance> renamed;
    eachRow(archive,
            QStringLiteral("SELECT id, seat, name, EXISTS (SELECT 1 FROM moves WHERE moves.match = matches.number "
                           "AND instr(json, '\"type\":\"rename\"')) FROM matches JOIN "
                           "(SELECT * FROM seats WHERE %1 ORDER BY match DESC LIMIT ?) AS own ON number = own.match")
                .arg(isTheirs),
            {person.id, matchesRemembered}, [&](const QSqlQuery &row) {
                names.append(row.value(2).toString());
                if (row.value(3).toBool())
                    renamed.append({row.value(0).toString(), row.value(1).toInt()});
            });
    for (const Appearance &appearance : std::as_const(renamed)) {
        if (const Result<Replay> stored = archive.load(appearance.match))
            names += namesOfSeat(stored->file, appearance.seat);
    }
    return std::ranges::any_of(names, isIt);
}

} // namespace goodcard::people
