#include "core/archive/Copy.h"

#include "core/archive/Storage.h"

namespace goodcard {

namespace {

using Visit = std::function<void(const QSqlQuery &)>;

/// Visits the rows up to the first that cannot be read, and says whether that was all of them.
bool eachReadable(Database &database, const QString &sql, const QVariantList &values, const Visit &visit)
{
    return !database.hasFailed() && database.attempt([&] { database.each(sql, values, visit); });
}

bool hasStamps(Database &database)
{
    bool found = false;
    eachReadable(database, "SELECT 1 FROM sqlite_master WHERE name = 'changes'", {},
                 [&](const QSqlQuery &) { found = true; });
    return found;
}

QHash<QString, Stamp> stampsOf(Database &database, const QString &kind)
{
    QHash<QString, Stamp> stamps;
    if (hasStamps(database)) {
        eachReadable(database, "SELECT id, at FROM changes WHERE kind = ?", {kind},
                     [&](const QSqlQuery &row) { stamps.insert(row.value(0).toString(), row.value(1).toLongLong()); });
    }
    return stamps;
}

/// Zero if there is none, or the index of ids is damaged.
qint64 rowOf(Database &database, const QString &id)
{
    qint64 number = 0;
    eachReadable(database, "SELECT number FROM matches WHERE id = ?", {id},
                 [&](const QSqlQuery &row) { number = row.value(0).toLongLong(); });
    return number;
}

/// A copy may be held all week, and fresh UTF-8 comes with room for three times its length.
QByteArray tight(QByteArray bytes)
{
    bytes.squeeze();
    return bytes;
}

void readDetailsAt(Database &database, qint64 number, const QString &id, MatchCopy &match)
{
    const auto read = [&](const QString &sql, const QVariant &key, const Visit &visit) {
        if (!eachReadable(database, sql, {key}, visit))
            match.complete = false;
    };
    match.players.clear();
    match.results.clear();
    match.rows.clear();
    read("SELECT over FROM matches WHERE number = ?", number,
         [&](const QSqlQuery &row) { match.over = row.value(0).toBool(); });
    read("SELECT player, score, winner FROM seats WHERE match = ? ORDER BY seat", number, [&](const QSqlQuery &row) {
        match.players.append(row.value(0).toString());
        match.results.append({row.value(1).toInt(), row.value(2).toBool()});
    });
    read("SELECT key, value FROM notes WHERE match = ?", number,
         [&](const QSqlQuery &row) { match.rows[row.value(0).toString()].value = row.value(1).toByteArray(); });
    read("SELECT digest FROM contents WHERE match = ?", number,
         [&](const QSqlQuery &row) { match.digests.insert(row.value(0).toString()); });
    if (!hasStamps(database))
        return;
    read("SELECT at FROM changes WHERE kind = 'added' AND id = ?", id,
         [&](const QSqlQuery &row) { match.added = row.value(0).toLongLong(); });
    read("SELECT key, at FROM changes WHERE kind = 'row' AND id = ?", id,
         [&](const QSqlQuery &row) { match.rows[row.value(0).toString()].changed = row.value(1).toLongLong(); });
}

std::optional<MatchCopy> readMatchAt(Database &database, qint64 number, const QString &id)
{
    std::optional<MatchCopy> match;
    eachReadable(database, "SELECT added_at, setup FROM matches WHERE number = ?", {number}, [&](const QSqlQuery &row) {
        match = MatchCopy{.addedAt = row.value(0).toLongLong(), .setup = tight(row.value(1).toByteArray())};
    });
    if (!match)
        return {};

    // Version 1 has no column for the checksum.
    const bool hasChecksums = hasStamps(database);
    const auto addMove = [&](const QSqlQuery &row) {
        const qint64 index = row.value(0).toLongLong() - 1;
        if (index < 0 || index > 2 * qint64(maxMoves))
            return;
        StoredMove move{.json = tight(row.value(1).toByteArray())};
        if (!row.isNull(2))
            move.checksum = row.value(2).toInt();
        move.trusted = move.checksum == StoredMove::noChecksum || move.checksum == storage::checksumOf(move.json);
        if (index >= match->moves.size())
            match->moves.resize(index + 1);
        match->moves[index] = move;
    };
    const QString sql = QStringLiteral("SELECT number, json, %1 FROM moves WHERE match = ? ORDER BY number")
                            .arg(hasChecksums ? "checksum" : "NULL");
    match->complete = eachReadable(database, sql, {number}, addMove);
    if (!match->complete)
        eachReadable(database, sql + " DESC", {number}, addMove);
    readDetailsAt(database, number, id, *match);
    return match;
}

/// The id of each match by its row, from every table and index that still tells, and from both ends of each.
QMap<qint64, QString> idsInDamaged(Database &database)
{
    QMap<qint64, QString> ids;
    const auto note = [&](const QSqlQuery &row) {
        if (QString &id = ids[row.value(0).toLongLong()]; id.isEmpty())
            id = row.value(1).toString();
    };
    for (const QString sql :
         {"SELECT number, id FROM matches ORDER BY number", "SELECT number, id FROM matches ORDER BY id",
          "SELECT match, NULL FROM contents ORDER BY match"}) {
        if (!eachReadable(database, sql, {}, note))
            eachReadable(database, sql + " DESC", {}, note);
    }
    for (const qint64 number : ids.keys(QString()))
        eachReadable(database, "SELECT number, id FROM matches WHERE number = ?", {number}, note);
    return ids;
}

Copy readRows(Database &database, Copy::Weight weight, const QMap<qint64, QString> &ids)
{
    Copy copy{.weight = weight, .ids = ids.values()};
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        std::ignore = database.read([&] {
            if (const auto match = id->isEmpty() ? std::nullopt : readMatchAt(database, id.key(), *id))
                copy.matches.insert(*id, *match);
        });
    }
    std::ignore = database.read([&] {
        copy.deletions = readDeletions(database);
        copy.players = readPlayers(database);
    });
    return copy;
}

} // namespace

StoredMove StoredMove::of(const QByteArray &json)
{
    return {.json = tight(json), .checksum = storage::checksumOf(json), .trusted = true};
}

std::optional<Replay> MatchCopy::playable() const
{
    Result<Replay> played =
        readSetup(storage::jsonObject(setup)).and_then([](const Setup &read) { return replay({.setup = read}); });
    if (!played)
        return {};
    played->file.playerIds = players;
    for (const StoredMove &stored : moves) {
        const Result<QJsonObject> move = played->game.replay(storage::jsonObject(stored.json));
        if (!move)
            break;
        played->file.moves.append(*move);
    }
    return std::move(*played);
}

bool MatchCopy::hasOnlyTrustedMoves() const
{
    return std::ranges::all_of(moves, &StoredMove::trusted);
}

bool MatchCopy::isSound() const
{
    const std::optional<Replay> played = playable();
    if (!played || played->file.moves.size() != moves.size() || !hasOnlyTrustedMoves())
        return false;
    const Summary summary = played->game.summary();
    QList<std::pair<int, bool>> derived;
    for (Seat seat = 0; seat < summary.players.size(); ++seat)
        derived.append({summary.results.value(seat).score, summary.results.value(seat).winner});
    return summary.over == over && derived == results;
}

Index indexOf(Database &database, Index::Depth depth)
{
    const QString stamps = "(SELECT sum(at) FROM changes WHERE kind IN ('added', 'row') AND id = matches.id)";
    const QString sql = QStringLiteral(R"(
        SELECT number, id, %1, CASE WHEN over AND ?
            THEN (SELECT number || json FROM moves WHERE match = matches.number ORDER BY number DESC LIMIT 1)
            ELSE setup || coalesce((SELECT group_concat(json) FROM moves WHERE match = matches.number), '')
                || coalesce((SELECT group_concat(key || hex(value)) FROM notes WHERE match = matches.number), '') END
        FROM matches WHERE number > ? ORDER BY number LIMIT ?)")
                            .arg(hasStamps(database) ? stamps : "NULL");
    const int rowsAtOnce = depth == Index::Quick ? 100 : 10;
    Index index{.depth = depth};
    const auto note = [&](const QSqlQuery &row) {
        const QString id = row.value(1).toString();
        index.ids.insert(row.value(0).toLongLong(), id);
        index.prints.insert(id, qHashMulti(0, row.value(2).toLongLong(), row.value(3).toString()));
    };
    for (qsizetype before = -1; before < index.ids.size();) {
        before = index.ids.size();
        const qint64 last = before == 0 ? 0 : index.ids.lastKey();
        if (!eachReadable(database, sql, {int(depth == Index::Quick), last, rowsAtOnce}, note))
            return {.depth = depth, .ids = idsInDamaged(database)};
    }
    return index;
}

Copy readCopy(Database &database, Copy::Weight weight, const Index &known)
{
    Index own = indexOf(database, known.depth);
    own.ids.removeIf([&](const auto &entry) {
        const auto print = known.prints.constFind(entry.value());
        return print != known.prints.cend() && *print == own.prints.value(entry.value());
    });
    return readRows(database, weight, own.ids);
}

Copy readCopyOf(Database &database, Copy::Weight weight, const QStringList &ids)
{
    QMap<qint64, QString> rows;
    for (const QString &id : ids) {
        if (const qint64 number = rowOf(database, id); number != 0)
            rows.insert(number, id);
    }
    return readRows(database, weight, rows);
}

std::optional<MatchCopy> readMatch(Database &database, const QString &id)
{
    return readMatchAt(database, storage::findMatch(database, id), id);
}

void readDetails(Database &database, const QString &id, MatchCopy &match)
{
    readDetailsAt(database, storage::findMatch(database, id), id, match);
}

QList<PlayerCopy> readPlayers(Database &database)
{
    const QHash<QString, Stamp> stamps = stampsOf(database, "player");
    QMap<qint64, PlayerCopy> players;
    const auto note = [&](const QSqlQuery &row) {
        const QString id = row.value(1).toString();
        players.insert(row.value(0).toLongLong(),
                       {id, row.value(2).toString(), row.value(3).toString(), stamps.value(id)});
    };
    const QString sql = "SELECT rowid, id, name, merged_into FROM players ORDER BY rowid";
    if (!eachReadable(database, sql, {}, note))
        eachReadable(database, sql + " DESC", {}, note);
    return players.values();
}

QHash<QString, Stamp> readDeletions(Database &database)
{
    return stampsOf(database, "deleted");
}

} // namespace goodcard
