#include "core/archive/Archive.h"

#include "core/archive/Keeper.h"
#include "core/archive/Opening.h"
#include "core/archive/Schema.h"
#include "core/archive/Storage.h"
#include "core/common/Text.h"

#include <QTemporaryDir>

namespace goodcard {

namespace {

/// Leaves room in an export for the set-up, the layout, a telling and the move that ends the match. `latest` are the
/// last moves of the stored log.
void checkExportable(Database &database, qint64 match, const QList<QJsonObject> &latest)
{
    const auto bytesWithout = [&](bool (*isSpared)(const QJsonObject &)) {
        const auto counted = std::find_if_not(latest.crbegin(), latest.crend(), isSpared);
        if (counted == latest.crend())
            return qint64(0);
        return database
            .value("SELECT sum(length(CAST(json AS BLOB))) FROM moves WHERE match = ? "
                   "AND number <= (SELECT max(number) FROM moves WHERE match = ?) - ?",
                   {match, match, qint64(counted - latest.crbegin())})
            .toLongLong();
    };
    const bool isBeingTold = !latest.isEmpty() && leadsToResult(latest.last());
    if (bytesWithout(leadsToResult) > maxExportBytes * 3 / 4
        || (isBeingTold && bytesWithout(endsAMatch) > maxExportBytes * 7 / 8))
        database.fail(FileText::tr("The moves of a match have at most 48 MiB. Finish this one."));
}

void storeAnnex(Database &database, qint64 match, const AnnexRows &changes)
{
    for (auto row = changes.cbegin(); row != changes.cend(); ++row) {
        if (row.value().isEmpty())
            database.run("DELETE FROM notes WHERE match = ? AND key = ?", {match, row.key()});
        else
            database.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {match, row.key(), row.value()});
    }
}

} // namespace

Archive::Archive(std::unique_ptr<Database> database)
    : m_database(std::move(database))
    , m_keeper(std::make_shared<Keeper>(*m_database))
{
}

Result<Archive> Archive::open(const QString &folder)
{
    auto database = openDatabase(folder);
    if (!database)
        return failure(database.error().cause);
    Archive archive(std::move(*database));
    archive.keeper().watch();
    return archive;
}

Result<Archive> Archive::inMemory()
{
    return createDatabase(Database::inMemory.toString()).map([](std::unique_ptr<Database> &&database) {
        return Archive(std::move(database));
    });
}

Result<Archive> Archive::openToRead(const QString &folder)
{
    auto database = openDatabase(folder);
    // One that could not be migrated is counted by today's rulings in a copy.
    if (database && checkSchema(**database) != archiveVersion) {
        if (Result<Archive> copy = openCopyOf(folder::archiveIn(folder)))
            return copy;
    }
    if (database)
        return Archive(std::move(*database));
    if (database.error().fault == Database::Fault::ReadOnly) {
        if (Result<Archive> copy = openCopyOf(folder::archiveIn(folder)))
            return copy;
    }
    return failure(database.error().cause);
}

/// SQLite has to write before it can read a file that was left by a kill, or that has a write-ahead log.
Result<Archive> Archive::openCopyOf(const QString &path)
{
    const auto scratch = std::make_shared<QTemporaryDir>();
    if (!scratch->isValid())
        return failure(folder::cannotWrite(QDir::tempPath(), scratch->errorString()));
    Result<Archive> copy =
        folder::copyDatabase(path, folder::archiveIn(scratch->path())).and_then([&] { return open(scratch->path()); });
    if (copy)
        copy->m_copy = scratch;
    return copy;
}

Result<Archive> Archive::inspect(const QString &path)
{
    auto database = Database::open(path, Database::ReadOnly);
    if (!database)
        return failure(database.error());
    const Result<int> version = checkSchema(**database);
    if (version == 0)
        return failure(FileText::tr("%1 is empty.").arg(folder::shown(path)));
    if (!version && (*database)->fault() == Database::Fault::ReadOnly)
        return openCopyOf(path);
    return version.map([&](int) { return Archive(std::move(*database)); });
}

QString Archive::folder() const
{
    return QFileInfo(m_database->path()).path();
}

Result<QList<Listing>> Archive::list(Filter filter, int limit, int offset)
{
    const auto where = [](const char *condition) {
        return QStringLiteral(
                   "SELECT number, id, game, over, played_at, deadline, "
                   "EXISTS (SELECT 1 FROM notes WHERE match = number AND key = '%1'), "
                   "over = 0 AND EXISTS (SELECT 1 FROM notes WHERE match = number AND key = '%2') AS put_away "
                   "FROM matches WHERE %3")
            .arg(Annex::untoldRow, Annex::putAwayRow, condition);
    };
    // Each half of the union comes sorted from the index. With OR, SQLite would sort every match for the first page.
    const std::array<QString, 4> selections{where("over = 0 AND NOT put_away"),
                                            where("over = 1") + " UNION ALL " + where("over = 0 AND put_away"),
                                            where("over = 0"), where("1")};
    const QString sql = selections.at(filter) + " ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?";
    QList<Listing> listings;
    const auto addListing = [&](const QSqlQuery &row) {
        Listing listing{.id = row.value(1).toString(),
                        .game = row.value(2) == gameWord(GameKind::GoodBoy) ? GameKind::GoodBoy : GameKind::BestCard,
                        .over = row.value(3).toBool(),
                        .playedAt = storage::timeIn(row.value(4)),
                        .deadline = storage::timeIn(row.value(5)),
                        .untold = row.value(3).toBool() && row.value(6).toBool(),
                        .putAway = row.value(7).toBool()};
        m_database->each("SELECT name, winner FROM seats WHERE match = ? ORDER BY seat", {row.value(0)},
                         [&](const QSqlQuery &seat) {
                             if (seat.value(1).toBool() && !listing.untold)
                                 listing.winners.append(Seat(listing.players.size()));
                             listing.players.append(seat.value(0).toString());
                         });
        listings.append(listing);
    };
    return m_database->read([&] { m_database->each(sql, {limit, offset}, addListing); }).map([&] { return listings; });
}

Result<QList<Player>> Archive::players(int limit)
{
    QList<Player> players;
    const auto query = [&] {
        m_database->each(
            "SELECT id, name, (SELECT max(match) FROM seats WHERE player = id) AS latest FROM players "
            "WHERE merged_into IS NULL AND latest IS NOT NULL ORDER BY latest DESC, rowid LIMIT ?",
            {limit}, [&](const QSqlQuery &row) { players.append({row.value(0).toString(), row.value(1).toString()}); });
    };
    return m_database->read(query).map([&] { return players; });
}

Result<bool> Archive::contains(const QString &id)
{
    bool found = false;
    return m_database->read([&] { found = storage::findMatch(*m_database, id) != 0; }).map([&] { return found; });
}

Result<Replay> Archive::load(const QString &id)
{
    MatchFile file;
    return m_database
        ->read([&] { file = storage::readStored(*m_database, storage::requireMatch(*m_database, id), id); })
        .and_then([&] {
            return replay(std::move(file)).map_error([&](const QString &cause) {
                return storage::damagedMatch(id, cause);
            });
        });
}

Result<Replay> Archive::loadToShow(const QString &id)
{
    m_keeper->hold(id);
    Result<Replay> stored = load(id);
    // Without checksums, damage to a move of archive version 1 shows only now.
    if (stored || !m_keeper->mend(id))
        return stored;
    m_keeper->hold(id);
    return load(id);
}

Result<QStringList> Archive::import(const QList<Replay> &replays, const QDateTime &now)
{
    QStringList ids;
    const auto importAll = [&] {
        for (const Replay &replay : replays) {
            ids.append(storage::importOne(*m_database, replay, now));
            checkExportable(*m_database, storage::findMatch(*m_database, ids.last()), replay.file.moves);
        }
    };
    return m_database->write(importAll).map([&] { return ids; });
}

Result<QStringList> Archive::append(const MatchFile &file, const QJsonObject &move, const Summary *summary,
                                    const AnnexRows &annexChanges)
{
    QStringList playerIds = file.playerIds;
    const auto store = [&] {
        const qint64 match = storage::requireMatch(*m_database, file.id);
        if (m_database->value("SELECT max(number) FROM moves WHERE match = ?", {match}).toInt() != file.moves.size())
            m_database->fail(FileText::tr("This match went on in another window. Check it, then make the move again."));
        storage::storeMove(*m_database, match, file.moves.size(), move);
        checkExportable(*m_database, match, {move});
        if (summary)
            playerIds = storage::storeSummary(*m_database, match, *summary, {});
        storeAnnex(*m_database, match, annexChanges);
    };
    return m_database->write(store).map([&] {
        m_keeper->holdMove(file.id, storage::jsonBytes(move));
        if (summary || !annexChanges.isEmpty())
            m_keeper->holdDetails(file.id);
        return playerIds;
    });
}

Result<void> Archive::remove(const QString &id)
{
    return m_database->write([&] { m_database->run("DELETE FROM matches WHERE id = ?", {id}); }).map([this] {
        m_keeper->holdDeletionsAndPlayers();
    });
}

Result<AnnexRows> Archive::annex(const QString &id)
{
    AnnexRows rows;
    const auto query = [&] {
        m_database->each("SELECT key, value FROM notes WHERE match = ? AND key <> ?",
                         {storage::requireMatch(*m_database, id), partyRow}, [&](const QSqlQuery &row) {
                             rows.insert(row.value(0).toString(), row.value(1).toByteArray());
                         });
    };
    return m_database->read(query).map([&] { return rows; });
}

Result<void> Archive::writeAnnex(const QString &id, const AnnexRows &changes)
{
    return m_database->write([&] { storeAnnex(*m_database, storage::requireMatch(*m_database, id), changes); })
        .map([&] { m_keeper->holdDetails(id); });
}

} // namespace goodcard
