#include "core/archive/Schema.h"

#include "core/archive/Folder.h"
#include "core/archive/Redating.h"
#include "core/archive/Seating.h"
#include "core/common/Text.h"

#include <QThread>

#include <array>

namespace goodcard {

namespace {

constexpr int applicationId = 0x47644364; // "GdCd"

// `setup` and `moves` are the truth; the other columns of `matches` and `seats` are derived from them.
// Times are milliseconds since 1970, UTC.
constexpr std::array version1{
    R"(CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL, merged_into TEXT REFERENCES players))",
    "CREATE INDEX players_by_name ON players (name_key)",
    R"(CREATE TABLE matches (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, setup TEXT NOT NULL,
        added_at INTEGER NOT NULL, over INTEGER NOT NULL DEFAULT 0, played_at INTEGER, deadline INTEGER))",
    "CREATE INDEX matches_by_date ON matches (over, played_at)",
    R"(CREATE TABLE moves (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, json TEXT NOT NULL,
        PRIMARY KEY (match, number)) WITHOUT ROWID)",
    R"(CREATE TABLE seats (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL,
        player TEXT NOT NULL REFERENCES players, name TEXT NOT NULL,
        score INTEGER, winner INTEGER, best_cards_held INTEGER, bluffs_won INTEGER, ballots_cast INTEGER,
        ballots_right INTEGER, catches_made INTEGER, catches_suffered INTEGER, caught_by TEXT,
        PRIMARY KEY (match, seat)) WITHOUT ROWID)",
    "CREATE INDEX seats_by_player ON seats (player, match)",
    // The annex of each match, and its party. The players' own notes are moves.
    R"(CREATE TABLE notes (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, key TEXT NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (match, key)) WITHOUT ROWID)",
    // What each imported file held, by which a file without an id is known again.
    R"(CREATE TABLE contents (
        digest TEXT PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE) WITHOUT ROWID)",
    "CREATE INDEX contents_by_match ON contents (match)",
};

void addChecksumsAndStamps(Database &database)
{
    if (database.value("SELECT 1 FROM sqlite_master WHERE name = 'changes'").isValid())
        return;
    database.run("ALTER TABLE moves ADD COLUMN checksum INTEGER");
    database.run(R"(CREATE TABLE changes (
        kind TEXT NOT NULL, id TEXT NOT NULL, key TEXT NOT NULL, at INTEGER NOT NULL,
        PRIMARY KEY (kind, id, key)) WITHOUT ROWID)");
}

/// With a rollback journal, the archive's own file is whole between writes, and no lock is held then.
void useRollbackJournal(Database &database, Journal journal)
{
    const QString mode = journal == Journal::Kept ? "PERSIST" : "DELETE";
    // Leaving the write-ahead log of Good Card 1.0 is refused, without a wait, while another program has the archive
    // open. If that lasts, or the archive is read-only, the log serves for this run.
    for (int triesLeft = 5; triesLeft > 0; --triesLeft) {
        if (database.attempt([&] { database.run("PRAGMA journal_mode = " + mode); })
            || database.fault() != Database::Fault::Busy)
            return;
        QThread::msleep(10);
    }
}

Result<void> createTables(Database &database)
{
    return database.write([&] {
        if (database.value("PRAGMA user_version").toInt() != 0)
            return; // Another process was quicker.
        for (const char *statement : version1)
            database.run(statement);
        addChecksumsAndStamps(database);
        database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(archiveVersion));
    });
}

/// The logs of version 2 may also hold moves that an older Good Card would take for damage.
Result<void> migrate(Database &database)
{
    return database.write([&] {
        addChecksumsAndStamps(database);
        seating::renewNameKeys(database);
        redateMatches(database);
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(archiveVersion));
    });
}

} // namespace

Result<int> checkSchema(Database &database)
{
    const QString where = folder::shown(database.path());
    int version = 0;
    const auto check = [&] {
        version = database.value("PRAGMA user_version").toInt();
        const int application = database.value("PRAGMA application_id").toInt();
        const bool empty = database.value("SELECT count(*) FROM sqlite_master").toInt() == 0;
        const bool unused = empty && application == 0 && version == 0;
        if (application != applicationId && !unused)
            database.failAsDamaged();
        if (version > archiveVersion)
            database.fail(FileText::tr("%1 was written by a newer Good Card. Update to open it.").arg(where));
    };
    return database.read(check).map([&] { return version; });
}

Result<void> prepareSchema(Database &database, Journal journal)
{
    const Result<int> version = checkSchema(database);
    if (!version)
        return failure(version.error());
    useRollbackJournal(database, journal);
    Result<void> configured = database.attempt([&] {
        database.run("PRAGMA journal_size_limit = 262144");
        database.run("PRAGMA cache_size = -128"); // In KiB. The system caches the file as well.
        database.run("PRAGMA synchronous = FULL");
        database.run("PRAGMA foreign_keys = ON");
    });
    if (!configured || *version == archiveVersion)
        return configured;
    if (*version == 0)
        return createTables(database);
    // An archive that cannot be written can still be read as it is.
    const Result<void> migrated = migrate(database);
    return database.fault() == Database::Fault::ReadOnly ? Result<void>() : migrated;
}

Result<void> bringUpToDate(Database &database)
{
    return checkSchema(database).and_then(
        [&](int version) { return version == archiveVersion ? Result<void>() : migrate(database); });
}

} // namespace goodcard
