#include "core/archive/Opening.h"

#include "core/archive/DailyBackups.h"
#include "core/archive/Folder.h"
#include "core/archive/Schema.h"
#include "core/common/Text.h"

#include <QTemporaryDir>

namespace goodcard {

namespace {

bool wasUsedBefore(const QString &folder)
{
    const QDir files(folder);
    const QStringList traces =
        files.entryList({folder::archiveName + QStringLiteral("-*"), folder::settingsName}, QDir::Files);
    return !traces.isEmpty() || files.exists(folder::backupsName);
}

/// SQLite applies any write-ahead log that it finds, also to a copy that was put back beside another's log.
Result<void> setAsideForeignLog(const QString &path)
{
    constexpr int writeVersionByte = 18;
    constexpr char writesAhead = 2;
    QFile log(path + "-wal");
    QFile archive(path);
    if (log.size() == 0
        || (archive.open(QIODevice::ReadOnly) && archive.seek(writeVersionByte)
            && archive.read(1).startsWith(writesAhead)))
        return {};
    QFile::remove(path + "-wal.stale");
    if (!log.rename(path + "-wal.stale") && log.exists())
        return failure(folder::cannotWrite(log.fileName(), log.errorString()));
    return {};
}

} // namespace

Result<std::unique_ptr<Database>> createDatabase(const QString &path)
{
    return Database::open(path).and_then([](std::unique_ptr<Database> &&database) {
        return prepareSchema(*database).map([&] { return std::move(database); });
    });
}

Result<void> placeArchive(const QString &folder, const std::function<Result<void>(const QString &)> &make)
{
    if (!QDir().mkpath(folder)) {
        return failure(FileText::tr("The folder %1 cannot be made: its place is read-only, or a file is in the way.")
                           .arg(folder::shown(folder)));
    }
    const QString path = folder::archiveIn(folder);
    const QTemporaryDir scratch(QDir(folder).filePath(".new-XXXXXX"));
    if (!scratch.isValid()) {
        return failure(
            FileText::tr("%1 cannot be written: it or its folder is read-only, or missing.").arg(folder::shown(path)));
    }
    QFile made(scratch.filePath("new"));
    return make(made.fileName()).and_then([&]() -> Result<void> {
        if (made.rename(path) || QFile::exists(path))
            return {};
        return failure(folder::cannotWrite(path, made.errorString()));
    });
}

bool isArchiveLost(const QString &folder)
{
    return !QFile::exists(folder::archiveIn(folder)) && !dailyBackups(folder).isEmpty();
}

tl::expected<std::unique_ptr<Database>, NotOpened> openDatabase(const QString &folder, IfLost ifLost)
{
    const QString path = folder::archiveIn(folder);
    // Starting afresh would hide that matches are missing.
    if (ifLost == IfLost::Refuse && isArchiveLost(folder)) {
        const QString cause =
            FileText::tr(
                "%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh "
                "instead, move the folder %2 away.")
                .arg(folder::shown(path), folder::shown(QDir(folder).absoluteFilePath(folder::backupsName)));
        return tl::make_unexpected(NotOpened{cause, Database::Fault::Damaged});
    }
    // Since an archive is placed whole, no kill and no second start leaves an empty file.
    const auto create = [](const QString &fresh) { return createDatabase(fresh).map([](const auto &) { }); };
    if (const Result<void> there = QFile::exists(path) ? Result<void>() : placeArchive(folder, create); !there)
        return tl::make_unexpected(NotOpened{there.error()});
    const bool emptied = QFileInfo(path).size() == 0 && wasUsedBefore(folder);
    if (const Result<void> alone = emptied ? Result<void>() : setAsideForeignLog(path); !alone)
        return tl::make_unexpected(NotOpened{alone.error(), Database::Fault::ReadOnly});

    Result<std::unique_ptr<Database>> opened = Database::open(path);
    if (!opened)
        return tl::make_unexpected(NotOpened{opened.error(), Database::Fault::ReadOnly});
    Database &database = **opened;
    const Result<void> ready = emptied ? database.attempt([&] { database.failAsDamaged(); }) : prepareSchema(database);
    if (!ready)
        return tl::make_unexpected(NotOpened{ready.error(), database.fault()});
    return std::move(*opened);
}

} // namespace goodcard
