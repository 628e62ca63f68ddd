#include "core/archive/Backup.h"

#include "core/archive/Storage.h"
#include "core/common/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>

namespace goodcard {

namespace {

Result<void> copyWhole(const QString &from, const QString &to)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QFile source(from);
    QSaveFile target(to);
    bool copied = source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly);
    while (copied && !source.atEnd())
        copied = target.write(source.read(chunkBytes)) > 0;
    if (copied && target.commit())
        return {};
    return failure(Text::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(to), target.errorString()));
}

/// Players who are known here keep the name and the merges that they have here.
void restorePlayers(Database &backup, Database &database)
{
    // Those who were merged come last, so that whoever they were merged into is there.
    backup.each("SELECT id, name, merged_into FROM players ORDER BY merged_into IS NOT NULL, rowid", {},
                [&](const QSqlQuery &row) {
                    database.run("INSERT OR IGNORE INTO players VALUES "
                                 "(?, ?, ?, (SELECT coalesce(merged_into, id) FROM players WHERE id = ?))",
                                 {row.value(0), row.value(1), nameKey(row.value(1).toString()), row.value(2)});
                });
}

/// With the players who sat there, not those they were merged into, so that a merge can still be taken back.
MatchFile readBackedUp(Database &backup, qint64 match, const QString &id)
{
    MatchFile file = storage::readStored(backup, match, id);
    file.playerIds.clear();
    backup.each("SELECT player FROM seats WHERE match = ? ORDER BY seat", {match},
                [&](const QSqlQuery &row) { file.playerIds.append(row.value(0).toString()); });
    return file;
}

/// Returns the count that the match belongs to.
int Restored::*restoreMatch(Database &backup, Database &database, qint64 match, const QString &id,
                            const QDateTime &addedAt)
{
    MatchFile file = readBackedUp(backup, match, id);
    const qint64 known = storage::findMatch(database, id);
    if (known != 0) {
        const MatchFile stored = storage::readStored(database, known, id);
        if (!storage::disagreement(stored, file).isEmpty())
            return &Restored::disagreeing;
        // Its notes stay out too: they would bring back a PIN or a phone that has been reset since.
        if (stored.moves.size() >= file.moves.size())
            return &Restored::present;
    }
    const Result<Replay> replayed = replay(std::move(file));
    if (!replayed)
        return &Restored::damaged;
    storage::importOne(database, *replayed, addedAt);
    const qint64 restored = storage::findMatch(database, id);
    backup.each("SELECT key, value FROM notes WHERE match = ?", {match}, [&](const QSqlQuery &row) {
        database.run("INSERT OR IGNORE INTO notes VALUES (?, ?, ?)", {restored, row.value(0), row.value(1)});
    });
    backup.each("SELECT digest FROM contents WHERE match = ?", {match}, [&](const QSqlQuery &row) {
        database.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", {row.value(0), restored});
    });
    return known == 0 ? &Restored::added : &Restored::continued;
}

void restoreAll(Database &backup, Database &database, Restored &restored)
{
    if (backup.value("PRAGMA quick_check(1)") != QStringLiteral("ok")) {
        backup.fail(Text::tr("%1 is damaged, or not a Good Card archive. It was left as it is.")
                        .arg(QDir::toNativeSeparators(backup.path())));
    }
    restorePlayers(backup, database);
    backup.each("SELECT number, id, added_at FROM matches ORDER BY number", {}, [&](const QSqlQuery &row) {
        if (!backup.hasFailed() && !database.hasFailed()) {
            ++(restored
               .*restoreMatch(backup, database, row.value(0).toLongLong(), row.value(1).toString(),
                              storage::timeIn(row.value(2))));
        }
    });
}

} // namespace

Result<void> checkNotTheArchive(Archive &archive, const QString &path)
{
    const QFileInfo target(path);
    for (const char *suffix : {"", "-wal", "-shm"}) {
        if (target.exists() && target == QFileInfo(archive.database().path() + suffix))
            return failure(
                Text::tr("%1 is the archive itself. Choose another file.").arg(QDir::toNativeSeparators(path)));
    }
    return {};
}

Result<void> backUp(Archive &archive, const QString &path)
{
    if (Result<void> elsewhere = checkNotTheArchive(archive, path); !elsewhere)
        return elsewhere;
    Database &database = archive.database();
    // SQLite would neither replace a file nor clear up after a failure.
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return failure(Text::tr("%1 cannot be written: %2.").arg(QDir::tempPath(), scratch.errorString()));
    const QString snapshot = scratch.filePath(Archive::fileName);
    return database.attempt([&] { database.run("VACUUM INTO ?", {snapshot}); }).and_then([&] {
        return copyWhole(snapshot, path);
    });
}

Result<Restored> restore(Archive &archive, const QString &path)
{
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return failure(QDir::toNativeSeparators(path) + ": "
                       + Text::tr("The file cannot be read: %1.").arg(file.errorString()));
    }
    Result<Archive> backup = Archive::inspect(path);
    if (!backup)
        return failure(backup.error());

    Database &database = archive.database();
    Restored restored;
    const auto copy = [&] {
        const Result<void> read = backup->database().read([&] { restoreAll(backup->database(), database, restored); });
        if (!read)
            database.fail(read.error());
    };
    return database.write(copy).map([&] { return restored; });
}

} // namespace goodcard
