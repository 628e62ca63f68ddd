#include "core/archive/DailyBackups.h"

#include "core/archive/Archive.h"
#include "core/archive/Schema.h"
#include "core/archive/Union.h"

#include <QTemporaryDir>

namespace goodcard {

namespace {

QFileInfoList backupFiles(const QString &folder)
{
    return QDir(QDir(folder).absoluteFilePath(folder::backupsName))
        .entryInfoList({QStringLiteral("daily-*.") + backupSuffix}, QDir::Files, QDir::Name | QDir::Reversed);
}

QList<Copy> readEach(const QStringList &paths, const std::function<Copy(Database &, Copy::Weight)> &read)
{
    QList<Copy> copies;
    for (const QString &path : paths) {
        if (Result<Archive> backup = Archive::inspect(path))
            copies.append(read(backup->database(), copies.isEmpty() ? Copy::LatestBackup : Copy::OlderBackup));
    }
    return copies;
}

/// Unites a backup with the archive, with `held` and with `others`.
Result<void> gain(Database &backup, const Meeting &meeting, Index::Depth depth, const Copy &held,
                  const QStringList &others)
{
    if (Result<void> ready = prepareSchema(backup, Journal::Removed); !ready)
        return ready;
    const Index index = indexOf(backup, depth);
    QList<Copy> copies{held};
    if (Result<Archive> archive = Archive::inspect(folder::archiveIn(meeting.folder)))
        copies.append(readCopy(archive->database(), Copy::Archive, index));
    return unite(backup, copies + readBackups(others, index), meeting).map([](const United &) { });
}

/// False if that backup is damaged.
Result<bool> renew(const QString &path, const QString &folder, const Copy &held)
{
    return Database::open(path).and_then([&](const std::unique_ptr<Database> &backup) -> Result<bool> {
        const Result<void> gained =
            gain(*backup, {folder, Copy::LatestBackup, Meeting::KeepAside}, Index::Quick, held, {});
        if (gained || backup->fault() == Database::Fault::Damaged)
            return gained.has_value();
        return failure(gained.error());
    });
}

/// A union into an empty file would come to the same, but replay every match.
void startFromFirstSound(const QStringList &sources, const QString &path)
{
    for (const QString &source : sources) {
        Result<Archive> sound = Archive::inspect(source);
        if (sound && sound->database().attempt([&] { sound->database().run("VACUUM INTO ?", {path}); }))
            return;
        QFile::remove(path);
    }
}

Result<void> makeNew(const QString &folder, QDate today, const Copy &held)
{
    const QString path = dailyBackupPath(folder, today);
    const QStringList others = dailyBackups(folder, today);
    QDir(folder).mkdir(folder::backupsName);
    const QTemporaryDir scratch(QFileInfo(path).dir().filePath(".new-XXXXXX"));
    if (!scratch.isValid())
        return failure(folder::cannotWrite(path, scratch.errorString()));
    const QString made = scratch.filePath("new");
    startFromFirstSound(others + QStringList{folder::archiveIn(folder)}, made);
    const Result<void> filled = Database::open(made).and_then([&](const std::unique_ptr<Database> &backup) {
        return gain(*backup, {folder, Copy::LatestBackup}, Index::Thorough, held, others);
    });
    return filled.and_then([&] { return folder::replaceDatabase(made, path); });
}

/// One that cannot be opened has not been taken in, so it neither counts nor goes.
void dropOldest(const QString &folder, QDate today)
{
    QStringList readable = dailyBackups(folder, today);
    readable.removeIf([](const QString &path) { return !Archive::inspect(path); });
    for (const QString &old : readable.mid(dailyBackupsKept))
        QFile::remove(old);
}

bool hasNothingToKeep(const QString &folder, const Copy &held)
{
    if (!held.matches.isEmpty() || !dailyBackups(folder).isEmpty())
        return false;
    Result<Archive> archive = Archive::inspect(folder::archiveIn(folder));
    return !archive
        || (archive->list(Archive::All, 1).value_or(QList<Listing>()).isEmpty()
            && readDeletions(archive->database()).isEmpty());
}

} // namespace

QString dailyBackupPath(const QString &folder, QDate day)
{
    return QDir(folder).absoluteFilePath(
        QStringLiteral("%1/daily-%2.%3").arg(folder::backupsName, day.toString(Qt::ISODate), backupSuffix));
}

QStringList dailyBackups(const QString &folder, QDate today)
{
    QStringList paths;
    for (const QFileInfo &file : backupFiles(folder)) {
        if (file.size() > 0)
            paths.append(file.filePath());
    }
    const QString todays = dailyBackupPath(folder, today);
    std::ranges::stable_partition(paths, [&](const QString &path) { return path <= todays; });
    return paths;
}

bool isBackedUp(const QString &folder, QDate today)
{
    // A backup bears the time of the archive that it was made from, which holds also if the clock is set back.
    const QFileInfo latest(dailyBackups(folder, today).value(0));
    return latest.exists() && latest.lastModified() == QFileInfo(folder::archiveIn(folder)).lastModified();
}

QList<Copy> readBackups(const QStringList &paths, const Index &known)
{
    return readEach(paths, [&](Database &backup, Copy::Weight weight) { return readCopy(backup, weight, known); });
}

QList<Copy> readBackups(const QStringList &paths, const QStringList &ids)
{
    return readEach(paths, [&](Database &backup, Copy::Weight weight) { return readCopyOf(backup, weight, ids); });
}

Result<void> keepDailyBackup(const QString &folder, QDate today, const Copy &held)
{
    // In UTC, since Qt would hand Windows a local time without its offset.
    const QDateTime changedAt = QFileInfo(folder::archiveIn(folder)).lastModified().toUTC();
    const QString path = dailyBackupPath(folder, today);
    const bool exists = QFileInfo(path).size() > 0;
    if (!exists && (isBackedUp(folder, today) || hasNothingToKeep(folder, held)))
        return {};

    const Result<bool> renewed = exists ? renew(path, folder, held) : false;
    if (!renewed)
        return failure(renewed.error());
    Result<void> kept;
    if (!*renewed)
        kept = makeNew(folder, today, held).map([&] { dropOldest(folder, today); });
    if (kept && changedAt.isValid())
        folder::setModified(path, changedAt);
    return kept;
}

} // namespace goodcard
