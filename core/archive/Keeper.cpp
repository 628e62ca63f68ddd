#include "core/archive/Keeper.h"

#include "core/archive/DailyBackups.h"
#include "core/archive/Folder.h"
#include "core/archive/Opening.h"
#include "core/archive/Schema.h"
#include "core/archive/Stamps.h"

#include <QScopedValueRollback>
#include <QTimeZone>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace goodcard {

namespace {

/// Changes whenever another connection has written. Invalid if the file cannot be read.
QVariant dataVersionOf(Database &database)
{
    QVariant version;
    std::ignore = database.attempt([&] { version = database.value("PRAGMA data_version"); });
    return version;
}

/// Times are too coarse to tell a file from one that took its place at once.
quint64 identityOf([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX // Elsewhere an open file cannot be taken away.
    struct stat status{};
    if (stat(QFile::encodeName(path).constData(), &status) == 0)
        return status.st_ino;
#endif
    return 0;
}

bool continues(const std::optional<MatchCopy> &stored, const MatchCopy &held)
{
    return stored && std::ranges::mismatch(held.moves, stored->moves).in1 == held.moves.end();
}

} // namespace

Keeper::Keeper(Database &database)
    : m_database(database)
{
}

void Keeper::watch()
{
    m_watches = true;
    m_sighting = sight();
    m_dataVersion = dataVersionOf(m_database);
    m_database.setGuard([this](Database::Access access) {
        if (access == Database::ReadWrite)
            return prepareToWrite();
        std::ignore = catchUp(); // What cannot be put back yet can still be read.
        return Result<void>();
    });
    connect(&m_database, &Database::committed, this, [this] { m_sighting = sight(); });
}

Keeper::Sighting Keeper::sight() const
{
    const QFileInfo file(m_database.path());
    if (!file.exists())
        return {};
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    return {file.size(), file.lastModified(QTimeZone::UTC), file.metadataChangeTime(QTimeZone::UTC),
            identityOf(m_database.path())};
#else
    return {file.size(), file.lastModified(), file.metadataChangeTime(), identityOf(m_database.path())};
#endif
}

QString Keeper::folder() const
{
    return QFileInfo(m_database.path()).path();
}

Result<void> Keeper::prepareToWrite()
{
    Result<void> ready = catchUp();
    if (!ready || m_stamps)
        return ready;
    m_stamps = true; // Bringing it up to date is a write too.
    ready =
        bringUpToDate(m_database).and_then([this] { return m_database.attempt([this] { stamps::keep(m_database); }); });
    m_stamps = ready.has_value();
    return ready;
}

Result<void> Keeper::catchUp()
{
    if (m_isUniting || !m_watches || (sight() == m_sighting && dataVersionOf(m_database) == m_dataVersion))
        return {};
    return reunite();
}

Result<void> Keeper::reunite()
{
    const QScopedValueRollback uniting(m_isUniting, true);
    m_dataVersion = -1; // Nothing is written until this has worked.
    // Opening would take an empty file for a first start, if the folder has no other sign of use.
    if (sight().size == 0)
        return m_database.attempt([this] { m_database.failAsDamaged(); });
    // The former connection may see a damaged file, which is no news about the one that is there now.
    QSignalBlocker quiet(m_database);
    const bool missing = !QFile::exists(m_database.path());
    if (missing) {
        QFile::remove(m_database.path()
                      + "-journal"); // SQLite reads nothing while there is a journal without its file.
        // Copying it whole is quick. If a damaged page stops that, the union takes what can be read.
        std::ignore = placeArchive(folder(), [this](const QString &path) {
            return m_database.attempt([&] { m_database.run("VACUUM INTO ?", {path}); });
        });
        m_news.wasMended = QFile::exists(m_database.path());
    }
    Sighting sighting = sight();
    const auto opened = openDatabase(folder(), IfLost::Create);
    const auto refuse = [&](const QString &cause, Database::Fault fault) {
        quiet.unblock();
        if (fault == Database::Fault::Damaged)
            emit m_database.foundDamaged();
        return failure(cause);
    };
    if (!opened)
        return refuse(opened.error().cause, opened.error().fault);

    Database &present = **opened;
    connect(&present, &Database::committed, this, [&] { sighting = sight(); });
    const QVariant dataVersion = dataVersionOf(present);
    const Index index = indexOf(present, Index::Quick);
    // If the file was written over, the pages in SQLite's cache are those of another.
    std::ignore = m_database.attempt([this] { m_database.run("PRAGMA shrink_memory"); });
    const QList<Copy> copies =
        QList{m_held, readCopy(m_database, Copy::Shown, index)} + readBackups(dailyBackups(folder()), index);
    if (const Result<void> taken = take(present, copies); !taken)
        return refuse(taken.error(), present.fault());

    m_database.takeOver(present);
    m_sighting = sighting;
    m_dataVersion = dataVersion;
    m_stamps = false;
    m_metBackups = true;
    ++m_changes;
    emit changed();
    return {};
}

Result<void> Keeper::take(Database &into, const QList<Copy> &copies)
{
    return unite(into, copies, {folder()}).map([this](const United &united) {
        if (!united.gainedAnything())
            return;
        m_news.wasMended = true;
        m_news.otherHistories += united.otherHistories;
        ++m_changes;
        emit changed();
    });
}

Result<void> Keeper::meetBackups()
{
    Result<void> current = catchUp();
    if (!current || !m_watches || m_metBackups)
        return current;
    m_metBackups = true;
    const QStringList backups = dailyBackups(folder());
    if (backups.isEmpty())
        return {};
    return take(m_database, QList{m_held} + readBackups(backups, indexOf(m_database, Index::Quick)));
}

Result<void> Keeper::mend(const QString &id)
{
    if (!m_watches)
        return {};
    return take(m_database, QList{m_held} + readBackups(dailyBackups(folder()), QStringList{id}));
}

void Keeper::hold(const QString &id)
{
    std::optional<MatchCopy> stored;
    const auto read = [&] { return m_database.read([&] { stored = readMatch(m_database, id); }); };
    if (!m_watches || !read())
        return;
    const bool isHeld = m_held.matches.contains(id);
    const bool fellBehind = isHeld && !continues(stored, m_held.matches.value(id));
    // The start does not wait for the backups, but nobody must play on in an older copy.
    const bool mayBeOlder = stored && !stored->over && !m_metBackups && !isBackedUp(folder());
    if (fellBehind || mayBeOlder || (stored && !stored->hasOnlyTrustedMoves())) {
        if (!mend(id) || !read())
            return;
    }
    if (!stored)
        return;
    if (!isHeld)
        m_held.ids.append(id);
    m_held.matches.insert(id, *stored);
}

void Keeper::holdMove(const QString &id, const QByteArray &json)
{
    if (const auto match = m_held.matches.find(id); match != m_held.matches.end())
        match->moves.append(StoredMove::of(json));
}

void Keeper::holdDetails(const QString &id)
{
    if (!m_held.matches.contains(id))
        return;
    std::ignore = m_database.read([&] {
        MatchCopy match = m_held.matches.value(id);
        readDetails(m_database, id, match);
        if (match.complete && !match.players.isEmpty())
            m_held.matches.insert(id, match);
    });
}

void Keeper::holdDeletionsAndPlayers()
{
    if (!m_watches || !catchUp())
        return;
    std::ignore = m_database.read([this] {
        m_held.deletions.insert(readDeletions(m_database));
        m_held.matches.removeIf(
            [this](const auto &match) { return match.value().added < m_held.deletions.value(match.key()); });
        m_held.players = readPlayers(m_database);
    });
}

} // namespace goodcard
