#include "core/archive/Storing.h"

#include "core/archive/Stamps.h"
#include "core/archive/Storage.h"

namespace goodcard::storing {

void storeMatch(Database &database, const QString &id, const MatchCopy &match, const std::optional<MatchCopy> &own,
                const Replay &played)
{
    const QString setup = QString::fromUtf8(match.setup);
    const QString game = gameWord(played.game.kind());
    if (own) {
        database.run("UPDATE matches SET game = ?, setup = ? WHERE id = ?", {game, setup, id});
    } else {
        database.run("INSERT INTO matches (id, game, setup, added_at) VALUES (?, ?, ?, ?)",
                     {id, game, setup, match.addedAt});
    }
    const qint64 number = storage::findMatch(database, id);

    const qsizetype kept = own ? std::ranges::mismatch(match.moves, own->moves).in1 - match.moves.begin() : 0;
    database.run("DELETE FROM moves WHERE match = ? AND number > ?", {number, kept});
    for (qsizetype index = kept; index < match.moves.size(); ++index) {
        const StoredMove &move = match.moves[index];
        const QVariant checksum = move.checksum == StoredMove::noChecksum ? QVariant() : move.checksum;
        database.run("INSERT INTO moves VALUES (?, ?, ?, ?)",
                     {number, index + 1, QString::fromUtf8(move.json), checksum});
    }

    for (const char *table : {"seats", "notes", "contents"})
        database.run(QStringLiteral("DELETE FROM %1 WHERE match = ?").arg(table), {number});
    storage::storeSummary(database, number, played.game.summary(), match.players);
    for (const QString &digest : match.digests)
        database.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", {digest, number});
    for (auto row = match.rows.begin(); row != match.rows.end(); ++row) {
        if (!row->value.isEmpty())
            database.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {number, row.key(), row->value});
    }

    // Last, since the writes above have been stamped as changes of their own.
    database.run("DELETE FROM changes WHERE kind = 'row' AND id = ?", {id});
    for (auto row = match.rows.begin(); row != match.rows.end(); ++row)
        stamps::set(database, "row", id, row->changed, row.key());
    stamps::set(database, "added", id, match.added);
}

QList<PlayerCopy> newsAboutPlayers(Database &database, const QList<Copy> &copies)
{
    QHash<QString, Stamp> latest;
    const QList<PlayerCopy> own = readPlayers(database);
    for (const PlayerCopy &player : own)
        latest.insert(player.id, player.changed);
    QList<PlayerCopy> news;
    for (const Copy &copy : copies) {
        for (const PlayerCopy &player : copy.players) {
            if (!player.id.isEmpty() && !player.name.isEmpty() && player.changed > latest.value(player.id, -1)) {
                latest.insert(player.id, player.changed);
                news.append(player);
            }
        }
    }
    return news;
}

bool storePlayers(Database &database, const QList<PlayerCopy> &players)
{
    bool changed = false;
    for (const PlayerCopy &player : players) {
        if (database.value("SELECT 1 FROM players WHERE id = ?", {player.id}).isValid())
            changed = true;
        database.run("INSERT INTO players (id, name, name_key) VALUES (?, ?, ?) ON CONFLICT (id) "
                     "DO UPDATE SET name = excluded.name, name_key = excluded.name_key, merged_into = NULL",
                     {player.id, player.name, nameKey(player.name)});
    }
    // Links stay one step long, and two copies that merged a pair in opposite ways make no circle.
    for (const PlayerCopy &player : players) {
        const QVariant kept =
            database.value("SELECT coalesce(merged_into, id) FROM players WHERE id = ?", {player.mergedInto});
        if (kept.isValid() && kept != player.id)
            database.run("UPDATE players SET merged_into = ? WHERE ? IN (id, merged_into)", {kept, player.id});
    }
    for (const PlayerCopy &player : players)
        stamps::set(database, "player", player.id, player.changed);
    return changed;
}

} // namespace goodcard::storing
