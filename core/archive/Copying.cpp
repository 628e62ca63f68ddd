#include "core/archive/Copying.h"

#include "core/archive/Storage.h"

namespace goodcard::copying {

namespace {

/// Visits the rows up to the first that cannot be read, and says whether that was all of them.
bool eachReadable(Database &database, const QString &sql, const QVariantList &values,
                  const std::function<void(const QSqlQuery &)> &visit)
{
    return database.attempt([&] { database.each(sql, values, visit); }).has_value();
}

struct Found {
    Replay replay;
    QDateTime addedAt;
    bool whole = true;
};

/// The match up to its first move that is missing or that the rules refuse. Nothing if not even its start is left.
std::optional<Found> readMatch(Database &from, qint64 match, const QString &id)
{
    std::optional<Found> found;
    bool wasOver = false;
    eachReadable(
        from, "SELECT setup, added_at, over FROM matches WHERE number = ?", {match}, [&](const QSqlQuery &row) {
            const Result<Replay> start = readSetup(storage::jsonObject(row.value(0))).and_then([&](const Setup &setup) {
                return replay({.id = id, .setup = setup});
            });
            if (start)
                found = Found{*start, storage::timeIn(row.value(1).toLongLong())};
            wasOver = row.value(2).toBool();
        });
    if (!found)
        return {};

    MatchFile &file = found->replay.file;
    const auto addMove = [&](const QSqlQuery &row) {
        found->whole &= row.value(0).toLongLong() == file.moves.size() + 1;
        if (!found->whole)
            return;
        const Result<QJsonObject> move = found->replay.game.replay(storage::jsonObject(row.value(1)));
        found->whole = move.has_value();
        if (move)
            file.moves.append(*move);
    };
    if (!eachReadable(from, "SELECT number, json FROM moves WHERE match = ? ORDER BY number", {match}, addMove)
        || (wasOver && !found->replay.game.summary().over))
        found->whole = false;
    if (!found->whole && file.moves.isEmpty())
        return {};
    // The players who sat there, not those they were merged into, so that a merge can still be taken back.
    eachReadable(from, "SELECT player FROM seats WHERE match = ? ORDER BY seat", {match},
                 [&](const QSqlQuery &row) { file.playerIds.append(row.value(0).toString()); });
    return found;
}

} // namespace

void copyPlayers(Database &from, Database &to)
{
    // From both ends, to come at a bad page from either side.
    QMap<qint64, QVariantList> players;
    for (const QString order : {"ASC", "DESC"}) {
        eachReadable(from, "SELECT rowid, id, name, merged_into FROM players ORDER BY rowid " + order, {},
                     [&](const QSqlQuery &row) {
                         players.insert(row.value(0).toLongLong(),
                                        {row.value(1), row.value(2), nameKey(row.value(2).toString()), row.value(3)});
                     });
    }
    // Those who were merged come last, so that whoever they were merged into is there.
    QList<QVariantList> rows = players.values();
    std::ranges::stable_partition(rows, [](const QVariantList &row) { return row.last().isNull(); });
    for (const QVariantList &row : std::as_const(rows)) {
        to.run("INSERT OR IGNORE INTO players VALUES "
               "(?, ?, ?, (SELECT coalesce(merged_into, id) FROM players WHERE id = ?))",
               row);
    }
}

QMap<qint64, QString> matchesIn(Database &from)
{
    QMap<qint64, QString> ids;
    for (const QString sql :
         {"SELECT number, id FROM matches ORDER BY number", "SELECT number, id FROM matches ORDER BY id",
          "SELECT match, NULL FROM contents ORDER BY match"}) {
        const auto note = [&](const QSqlQuery &row) {
            if (QString &id = ids[row.value(0).toLongLong()]; id.isEmpty())
                id = row.value(1).toString();
        };
        if (!eachReadable(from, sql, {}, note))
            eachReadable(from, sql + " DESC", {}, note);
    }
    for (auto match = ids.begin(); match != ids.end(); ++match) {
        if (match->isEmpty()) {
            eachReadable(from, "SELECT id FROM matches WHERE number = ?", {match.key()},
                         [&](const QSqlQuery &row) { *match = row.value(0).toString(); });
        }
    }
    return ids;
}

Copied copyMatch(Database &from, Database &to, qint64 match, const QString &id, Damaged damaged)
{
    const std::optional<Found> found = id.isEmpty() ? std::nullopt : readMatch(from, match, id);
    if (!found || (!found->whole && damaged == Damaged::LeaveOut) || to.hasFailed())
        return {};
    const MatchFile &file = found->replay.file;
    const qint64 known = storage::findMatch(to, id);
    if (known != 0) {
        MatchFile stored;
        if (!to.attempt([&] { stored = storage::readStored(to, known, id); })
            || !storage::disagreement(stored, file).isEmpty())
            return {&Restored::disagreeing};
        // Its annex stays out: it would bring back a PIN or a phone that has been reset since.
        if (stored.moves.size() >= file.moves.size()) {
            eachReadable(from, "SELECT value FROM notes WHERE match = ? AND key = ?", {match, partyRow},
                         [&](const QSqlQuery &row) {
                             to.run("INSERT OR IGNORE INTO notes VALUES (?, ?, ?)", {known, partyRow, row.value(0)});
                         });
            return {&Restored::present};
        }
    }
    storage::importOne(to, found->replay, found->addedAt);
    const qint64 copy = storage::findMatch(to, id);
    eachReadable(from, "SELECT key, value FROM notes WHERE match = ?", {match}, [&](const QSqlQuery &row) {
        to.run("INSERT OR IGNORE INTO notes VALUES (?, ?, ?)", {copy, row.value(0), row.value(1)});
    });
    eachReadable(from, "SELECT digest FROM contents WHERE match = ?", {match}, [&](const QSqlQuery &row) {
        to.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", {row.value(0), copy});
    });
    return {known == 0 ? &Restored::added : &Restored::continued, found->whole};
}

} // namespace goodcard::copying
