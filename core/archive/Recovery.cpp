#include "core/archive/Recovery.h"

#include "core/archive/Copying.h"
#include "core/archive/DailyBackups.h"
#include "core/archive/Opening.h"
#include "core/archive/Storage.h"
#include "core/common/Text.h"

#include <QTemporaryDir>

namespace goodcard {

namespace {

/// Copies every match of `from`, or as much of its start as can be read.
Result<void> salvage(Database &from, Database &to, Recovered &recovered)
{
    return to.write([&] {
        copying::copyPlayers(from, to);
        const QMap<qint64, QString> matches = copying::matchesIn(from);
        for (auto match = matches.begin(); match != matches.end(); ++match) {
            const copying::Copied copied =
                copying::copyMatch(from, to, match.key(), *match, copying::Damaged::KeepTheStart);
            if (copied.outcome == &Restored::damaged)
                recovered.lost.append(*match);
            else if (copied.outcome == &Restored::added)
                ++recovered.saved;
            if (!copied.whole)
                recovered.cutShort.append(*match);
        }
    });
}

/// The first page says where the tables begin, which is the same in every archive that was made the same way: from
/// nothing, or as a copy. So these two can stand in for a first page that is damaged.
QByteArrayList firstPages(const QTemporaryDir &scratch)
{
    constexpr int pageBytes = 4096;
    constexpr int pageCountOffset = 28;
    if (const auto blank = createDatabase(scratch.filePath("blank")))
        std::ignore = (*blank)->attempt([&] { (*blank)->run("VACUUM INTO ?", {scratch.filePath("copied")}); });
    QByteArrayList pages;
    for (const char *name : {"blank", "copied"}) {
        // Without a count of pages, SQLite goes by the file's size, and reads one that was cut short.
        if (QFile file(scratch.filePath(name)); file.open(QIODevice::ReadOnly))
            pages.append(file.read(pageBytes).replace(pageCountOffset, 4, QByteArray(4, '\0')));
    }
    return pages;
}

/// Works on copies, so that the damaged file stays as it is.
Result<void> salvageFile(const QString &path, const QTemporaryDir &scratch, Database &to, Recovered &recovered)
{
    const QString copy = scratch.filePath("damaged");
    const QByteArrayList standIns = QByteArrayList{QByteArray()} + firstPages(scratch);
    for (const QByteArray &firstPage : standIns) {
        if (Result<void> copied = folder::copyDatabase(path, copy); !copied)
            return copied;
        if (QFile file(copy); file.open(QIODevice::ReadWrite))
            file.write(firstPage);
        const auto from = Database::open(copy);
        if (!from)
            return failure(from.error());
        Recovered tried;
        if (Result<void> written = salvage(**from, to, tried); !written)
            return written;
        if (tried.saved > 0 || firstPage.isEmpty())
            recovered = tried;
        if (tried.saved > 0)
            break;
    }
    return {};
}

void fillIn(Archive &archive, const QStringList &backups, Recovered &recovered)
{
    for (const QString &backup : backups) {
        const Result<Restored> restored = restore(archive, backup);
        if (!restored)
            continue;
        recovered.backup = backup;
        recovered.fromBackup = restored->added + restored->continued;
        // One whose id is gone cannot be looked for, but the backup's count of new matches tells.
        qsizetype unexplained = restored->added;
        unexplained -= recovered.lost.removeIf([&](const QString &id) { return archive.contains(id).value_or(false); });
        recovered.lost.removeIf([&](const QString &id) { return id.isEmpty() && unexplained-- > 0; });
        recovered.cutShort.removeIf([&](const QString &id) {
            return archive.load(id).map([](const Replay &match) { return match.game.summary().over; }).value_or(false);
        });
        return;
    }
}

/// Builds the new archive in `scratch`, and closes it.
Result<Recovered> rebuild(const QString &folder, QDate today, const QTemporaryDir &scratch)
{
    Recovered recovered;
    return Archive::open(scratch.path()).and_then([&](Archive &&archive) {
        return salvageFile(folder::archiveIn(folder), scratch, archive.database(), recovered).map([&] {
            fillIn(archive, dailyBackups(folder, today), recovered);
            return recovered;
        });
    });
}

void checkEverything(Database &database)
{
    if (database.value("PRAGMA integrity_check(1)") != QStringLiteral("ok")
        || database.value("PRAGMA foreign_key_check").isValid())
        database.failAsDamaged();
    database.each("SELECT number, id FROM matches", {}, [&](const QSqlQuery &row) {
        if (!database.hasFailed()
            && !replay(storage::readStored(database, row.value(0).toLongLong(), row.value(1).toString())))
            database.failAsDamaged();
    });
}

} // namespace

QStringList describe(const Recovered &recovered)
{
    if (recovered.wasSound)
        return {Text::tr("The archive is sound. Nothing was changed.")};
    const auto listed = [](QStringList ids) {
        constexpr int mostNamed = 10;
        ids.removeAll(QString());
        return ids.isEmpty() ? QString()
                             : " (" + ids.mid(0, mostNamed).join(", ") + (ids.size() > mostNamed ? ", …)" : ")");
    };
    QStringList sentences{Text::tr("Saved %n match(es) from the damaged archive.", nullptr, recovered.saved)};
    if (recovered.backup.isEmpty()) {
        sentences.append(Text::tr("There was no daily backup to fill in from."));
    } else {
        sentences.append(Text::tr("Filled in %n match(es) from the backup %1.", nullptr, recovered.fromBackup)
                             .arg(QFileInfo(recovered.backup).fileName()));
    }
    if (!recovered.cutShort.isEmpty()) {
        sentences.append(
            Text::tr("The last moves of %n match(es) may be missing.", nullptr, int(recovered.cutShort.size()))
            + listed(recovered.cutShort));
    }
    if (!recovered.lost.isEmpty()) {
        sentences.append(Text::tr("%n match(es) could not be saved.", nullptr, int(recovered.lost.size()))
                         + listed(recovered.lost));
    }
    if (!recovered.damagedFile.isEmpty())
        sentences.append(Text::tr("The damaged file is kept as %1.").arg(folder::shown(recovered.damagedFile)));
    return sentences;
}

Result<bool> needsRecovery(const QString &folder)
{
    const auto opened = openDatabase(folder);
    if (!opened)
        return opened.error().fault == Database::Fault::Damaged ? Result<bool>(true) : failure(opened.error().cause);
    Database &database = **opened;
    const Result<void> sound = database.read([&] { checkEverything(database); });
    if (!sound && database.fault() == Database::Fault::Busy)
        return failure(sound.error());
    return !sound;
}

Result<Recovered> recover(const QString &folder, QDate today)
{
    const Result<bool> needed = needsRecovery(folder);
    if (!needed || !*needed)
        return needed.map([](bool) { return Recovered{.wasSound = true}; });
    const QString path = folder::archiveIn(folder);
    const QTemporaryDir scratch(QDir(folder).filePath(".new-XXXXXX"));
    if (!scratch.isValid())
        return failure(folder::cannotWrite(path, scratch.errorString()));
    Result<Recovered> recovered = rebuild(folder, today, scratch);
    if (!recovered)
        return recovered;

    const Result<QString> aside = folder::setAside(path, "damaged-" + today.toString(Qt::ISODate));
    if (!aside)
        return failure(aside.error());
    if (QFile::exists(*aside))
        recovered->damagedFile = *aside;
    if (QFile rebuilt(folder::archiveIn(scratch.path())); !rebuilt.rename(path))
        return failure(folder::cannotWrite(path, rebuilt.errorString()));
    return recovered;
}

Result<std::unique_ptr<Database>> putBack(Database &moved)
{
    const QString folder = QFileInfo(moved.path()).path();
    const bool replaced = QFile::exists(moved.path());
    if (!replaced)
        QFile::remove(moved.path() + "-journal"); // SQLite reads nothing while there is a journal without its file.
    const auto copy = [&](const QString &to) { return moved.attempt([&] { moved.run("VACUUM INTO ?", {to}); }); };
    // Copying it whole is quick, but fails on a damaged page.
    const bool copied = !replaced && placeArchive(folder, copy);
    auto database = openDatabase(folder, IfLost::Create);
    if (!database)
        return failure(database.error().cause);
    Recovered recovered;
    const Result<void> whole = copied ? Result<void>() : salvage(moved, **database, recovered);
    return whole.map([&] { return std::move(*database); });
}

} // namespace goodcard
