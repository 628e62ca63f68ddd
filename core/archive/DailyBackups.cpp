#include "core/archive/DailyBackups.h"

#include "core/archive/Backup.h"

namespace goodcard {

QString dailyBackupPath(const QString &folder, QDate day)
{
    return QDir(folder).absoluteFilePath(
        QStringLiteral("%1/daily-%2.%3").arg(folder::backupsName, day.toString(Qt::ISODate), backupSuffix));
}

QStringList dailyBackups(const QString &folder, QDate today)
{
    const QString todays = dailyBackupPath(folder, today);
    const QDir backups = QFileInfo(todays).dir();
    QStringList paths =
        backups.entryList({QStringLiteral("daily-*.") + backupSuffix}, QDir::Files, QDir::Name | QDir::Reversed);
    for (QString &path : paths)
        path = backups.filePath(path);
    std::ranges::stable_partition(paths, [&](const QString &path) { return path <= todays; });
    return paths;
}

Result<void> keepDailyBackup(const QString &folder, QDate today)
{
    // A backup bears the time of the archive that it was made from, which holds also if the clock is set back.
    // In UTC, since Qt would hand Windows a local time without its offset.
    const QDateTime changedAt = QFileInfo(folder::archiveIn(folder)).lastModified().toUTC();
    if (QFileInfo(dailyBackups(folder, today).value(0)).lastModified() == changedAt)
        return {};
    Result<Archive> archive = Archive::inspect(folder::archiveIn(folder));
    const auto some = archive.and_then([](Archive &opened) { return opened.list(Archive::All, 1); });
    if (!some || some->isEmpty())
        return some.map([](const auto &) { });

    QDir(folder).mkdir(folder::backupsName);
    const QString path = dailyBackupPath(folder, today);
    return backUp(*archive, path).map([&] {
        if (QFile backup(path); backup.open(QIODevice::Append))
            backup.setFileTime(changedAt, QFile::FileModificationTime);
        const QStringList surplus = dailyBackups(folder, today).mid(dailyBackupsKept);
        for (const QString &old : surplus)
            QFile::remove(old);
    });
}

} // namespace goodcard
