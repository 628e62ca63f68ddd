#include "core/archive/Seating.h"

#include <QUuid>

namespace goodcard::seating {

namespace {

QString findByName(Database &database, const QString &name, const QStringList &taken)
{
    QString found;
    database.each("SELECT coalesce(merged_into, id) FROM players WHERE name_key = ? ORDER BY rowid", {nameKey(name)},
                  [&](const QSqlQuery &row) {
                      if (found.isEmpty() && !taken.contains(row.value(0).toString()))
                          found = row.value(0).toString();
                  });
    return found.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : found;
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
    QStringList ids;
    QStringList formerNames;
    database.each("SELECT player, name FROM seats WHERE match = ? ORDER BY seat", {match}, [&](const QSqlQuery &row) {
        ids.append(row.value(0).toString());
        formerNames.append(row.value(1).toString());
    });
    // A join that was undone frees its seat. An imported file may already have given that seat to somebody else.
    const auto staysSeated = [&](Seat seat) {
        return seat < summary.players.size()
            && (summary.players[seat] == formerNames[seat] || wanted.value(seat).isEmpty()
                || wanted[seat] == ids[seat]);
    };
    while (!ids.isEmpty() && !staysSeated(Seat(ids.size() - 1))) {
        ids.removeLast();
        vacate(database, match, Seat(ids.size()));
    }

    for (Seat seat = 0; seat < summary.players.size(); ++seat) {
        const QString &name = summary.players[seat];
        if (seat == ids.size()) {
            const QString given = wanted.value(seat);
            const bool usable = !given.isEmpty() && !ids.contains(given);
            ids.append(usable ? given : findByName(database, name, playerIds(database, match) + wanted));
            database.run("INSERT OR IGNORE INTO players (id, name, name_key) VALUES (?, ?, ?)",
                         {ids[seat], name, nameKey(name)});
        } else if (name != formerNames[seat]) {
            database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ? "
                         "OR id = (SELECT merged_into FROM players WHERE id = ?)",
                         {name, nameKey(name), ids[seat], ids[seat]});
        }
        database.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     QVariantList{match, seat, ids[seat], name} + resultColumns(summary.results.value(seat)));
    }
    return playerIds(database, match);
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
