#include "ui/records/MatchFiles.h"

#include "core/common/Text.h"

#include <QRegularExpression>

namespace goodcard {

FileType matchFileType()
{
    // Windows and macOS choose the program for a double click by the last suffix alone.
    return {RecordsText::tr("Match files"), "goodcard", "json"};
}

void askToWrite(FileDialogs &files, const Table &table, const QString &title, const FileType &type,
                const QByteArray &bytes)
{
    const QString warning = table.holdsSecrets()
        ? RecordsText::tr(
              "This match holds secrets that its players must not see yet. Whoever opens the file can read them.")
        : QString();
    files.askWhereToSave(
        title, type, fileStem(table.summary()), [bytes](const QString &path) { return writeWhole(path, bytes); },
        warning);
}

void openMatchFiles(Desk &desk, Room &room, Library &library, const QStringList &paths)
{
    QList<Replay> replays;
    for (const QString &path : paths) {
        Result<Replay> replay = loadMatchFile(path);
        if (!desk.check(replay))
            return;
        replays.append(std::move(*replay));
    }
    Result<QStringList> ids = library.import(replays);
    if (!desk.check(ids))
        return;
    ids->removeDuplicates();
    if (ids->size() == 1)
        room.open(ids->first());
    else
        desk.say(RecordsText::tr("The archive now has the %n match(es) in those files.", nullptr, int(ids->size())));
}

QString fileStem(const Summary &summary)
{
    // File systems allow 255 bytes, and QSaveFile adds some.
    constexpr qsizetype maxBytes = 120;
    static const QRegularExpression word(QStringLiteral("[\\p{L}\\p{M}\\p{N}]{1,16}"));
    QString stem = gameWord(summary.game);
    if (const QDateTime time = summary.startedAt.isValid() ? summary.startedAt : summary.endedAt; time.isValid())
        stem += '-' + time.toLocalTime().date().toString(Qt::ISODate);
    for (const QString &name : summary.players) {
        const QString part = word.match(name).captured();
        if (!part.isEmpty() && (stem + part).toUtf8().size() < maxBytes)
            stem += '-' + part;
    }
    return stem;
}

} // namespace goodcard
