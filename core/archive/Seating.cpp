#include "core/archive/Seating.h"

#include <QUuid>

namespace goodcard::seating {

namespace {

QString entryOf(Database &database, const QString &id)
{
    const QVariant entry = database.value("SELECT coalesce(merged_into, id) FROM players WHERE id = ?", {id});
    return entry.isValid() ? entry.toString() : id;
}

/// Whether anything but that match knows the person: another match, or a merge.
bool isKnownBeyond(Database &database, const QString &id, qint64 match)
{
    return database
        .value("SELECT EXISTS (SELECT 1 FROM seats WHERE player = ? AND match <> ?) OR EXISTS (SELECT 1 FROM players "
               "WHERE merged_into = ? OR (id = ? AND merged_into IS NOT NULL))",
               {id, match, id, id})
        .toBool();
}

bool hasLaterMatch(Database &database, const QString &id, qint64 match)
{
    return database
        .value("SELECT EXISTS (SELECT 1 FROM seats JOIN matches ON number = match WHERE player = ? "
               "AND played_at > (SELECT played_at FROM matches WHERE number = ?))",
               {id, match})
        .toBool();
}

/// Who has a seat, and under which name. Both are empty for a seat that is not stored yet.
struct Holder {
    QString id;
    QString name;
};

/// For a seat whose person nobody has named. It never renames someone who has other matches.
QString findByName(Database &database, qint64 match, const QString &name, const Holder &former,
                   const QStringList &taken)
{
    const bool isStored = !former.id.isEmpty();
    const QStringList bearers = idsNamed(database, name);
    if (isStored && (nameKey(name) == nameKey(former.name) || bearers.contains(entryOf(database, former.id))))
        return former.id;
    for (const QString &id : bearers) {
        if (!taken.contains(id))
            return id;
    }
    return isStored && !isKnownBeyond(database, former.id, match) ? former.id : newId();
}

void callBy(Database &database, const QString &id, const QString &name)
{
    database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", {name, nameKey(name), id});
}

/// With its rows of the annex, or the next to join would inherit a PIN and a phone.
void vacate(Database &database, qint64 match, Seat seat)
{
    database.run("DELETE FROM seats WHERE match = ? AND seat = ?", {match, seat});
    database.run("DELETE FROM notes WHERE match = ? AND key GLOB ?", {match, "*/" + QString::number(seat + 1)});
}

/// `caught_by` has a count for each seat, with spaces between.
QVariantList resultColumns(const SeatResult &result)
{
    QStringList caughtBy;
    for (const int count : result.caughtBy)
        caughtBy.append(QString::number(count));
    return {result.score,        int(result.winner), result.bestCardsHeld,   result.bluffsWon,  result.ballotsCast,
            result.ballotsRight, result.catchesMade, result.catchesSuffered, caughtBy.join(' ')};
}

} // namespace

QStringList save(Database &database, qint64 match, const Summary &summary, const QStringList &wanted)
{
    QList<Holder> stored;
    QStringList ids;
    database.each("SELECT player, name FROM seats WHERE match = ? ORDER BY seat", {match}, [&](const QSqlQuery &row) {
        stored.append({row.value(0).toString(), row.value(1).toString()});
        ids.append(stored.last().id);
    });
    // A join that was undone frees its seat. An imported file may already have given that seat to somebody else.
    const auto staysSeated = [&](Seat seat) {
        return seat < summary.players.size()
            && (summary.players[seat] == stored[seat].name || wanted.value(seat).isEmpty()
                || wanted[seat] == ids[seat]);
    };
    while (!ids.isEmpty() && !staysSeated(Seat(ids.size() - 1))) {
        ids.removeLast();
        stored.removeLast();
        vacate(database, match, Seat(ids.size()));
    }

    ids.resize(summary.players.size());
    for (Seat seat = 0; seat < summary.players.size(); ++seat) {
        const QString &name = summary.players[seat];
        const Holder former = stored.value(seat);
        const QString named = summary.people.value(seat);
        if (name != former.name || (!named.isEmpty() && named != former.id)) {
            const QString given = named.isEmpty() ? wanted.value(seat) : named;
            ids[seat].clear();
            const bool isUsable = !given.isEmpty() && !ids.contains(given);
            ids[seat] = isUsable
                ? given
                : findByName(database, match, name, former, playerIds(database, match) + wanted + summary.people);
            database.run("INSERT OR IGNORE INTO players (id, name, name_key) VALUES (?, ?, ?)",
                         {ids[seat], name, nameKey(name)});
            // An old match that is imported does not bring an old name back.
            const bool isNamedLast =
                ids[seat] == named && (!former.id.isEmpty() || !hasLaterMatch(database, named, match));
            if (ids[seat] == former.id || isNamedLast)
                callBy(database, ids[seat], name);
        }
        database.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     QVariantList{match, seat, ids[seat], name} + resultColumns(summary.results.value(seat)));
    }

    // Whoever was only a slip of the finger is forgotten.
    for (const Holder &former : std::as_const(stored)) {
        if (!ids.contains(former.id) && !isKnownBeyond(database, former.id, match))
            database.run("DELETE FROM players WHERE id = ?", {former.id});
    }
    return playerIds(database, match);
}

QStringList idsNamed(Database &database, const QString &name)
{
    QStringList ids;
    database.each("SELECT coalesce(merged_into, id), (SELECT max(match) FROM seats WHERE player = id) AS latest "
                  "FROM players WHERE name_key = ? ORDER BY latest IS NULL, name <> ?, latest DESC, rowid",
                  {nameKey(name), name}, [&](const QSqlQuery &row) { ids.append(row.value(0).toString()); });
    ids.removeDuplicates();
    return ids;
}

QString newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void renewNameKeys(Database &database)
{
    QList<Holder> people;
    database.each("SELECT id, name FROM players", {},
                  [&](const QSqlQuery &row) { people.append({row.value(0).toString(), row.value(1).toString()}); });
    for (const Holder &person : std::as_const(people))
        callBy(database, person.id, person.name);
}

QStringList playerIds(Database &database, qint64 match)
{
    QStringList ids;
    database.each(
        "SELECT coalesce(merged_into, id) FROM seats JOIN players ON id = player WHERE match = ? ORDER BY seat",
        {match}, [&](const QSqlQuery &row) { ids.append(row.value(0).toString()); });
    return ids;
}

} // namespace goodcard::seating
