#include "app/cli/Commands.h"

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
    return ids ? print((ids->join('\n') + '\n').toUtf8()) : refuse(ids.error());
}

} // namespace goodcard::cli
