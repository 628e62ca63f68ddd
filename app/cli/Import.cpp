#include "app/cli/Commands.h"
#include "core/archive/DailyBackups.h"

namespace goodcard::cli {

Status importFiles(const Invocation &call)
{
    QList<Replay> replays;
    for (const QString &path : call.operands()) {
        Result<Replay> replay = loadMatchFile(path);
        if (!replay)
            return refuse(replay.error());
        replays.append(std::move(*replay));
    }
    const Result<QStringList> ids = call.openArchive().and_then(
        [&](Archive &&archive) { return archive.import(replays, QDateTime::currentDateTimeUtc()); });
    // Once a day, so that a script's thousand imports do not copy the archive a thousand times. The import stands
    // whether or not this works.
    if (const QDate today = QDate::currentDate(); ids && !QFile::exists(dailyBackupPath(call.dataFolder(), today)))
        std::ignore = keepDailyBackup(call.dataFolder(), today);
    return ids ? print((ids->join('\n') + '\n').toUtf8()) : refuse(ids.error());
}

} // namespace goodcard::cli
