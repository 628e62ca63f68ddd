#include "ui/records/MatchFiles.h"

#include "core/common/Text.h"
#include "core/match/Csv.h"
#include "ui/records/Files.h"

namespace goodcard {

namespace {

FileType matchFileType()
{
    return {Text::tr("Match files"), "json"};
}

/// Writes the match as it is now. Phones play on while a dialog is open, and might bring secrets that were not
/// warned of.
void askToWrite(Desk &desk, const QString &title, const FileType &type, const QByteArray &bytes)
{
    const QString warning = desk.match()->holdsSecrets()
        ? Text::tr("This match holds secrets that its players must not see yet. Whoever opens the file can read them.")
        : QString();
    confirmSecrets(desk, warning, [&desk, title, type, bytes, stem = fileStem(desk.match()->summary())] {
        askWhereToSave(desk, title, type, stem, [bytes](const QString &path) { return writeWhole(path, bytes); });
    });
}

} // namespace

void openMatchFiles(Desk &desk, const QStringList &paths)
{
    QList<Replay> replays;
    for (const QString &path : paths) {
        Result<Replay> replay = loadMatchFile(path);
        if (!desk.check(replay))
            return;
        replays.append(std::move(*replay));
    }
    Result<QStringList> ids = desk.library().import(replays);
    if (!desk.check(ids))
        return;
    ids->removeDuplicates();
    if (ids->size() == 1)
        desk.openMatch(ids->first());
    else
        desk.say(Text::tr("The archive now has the %n match(es) in those files.", nullptr, int(ids->size())));
}

void askToOpenMatch(Desk &desk)
{
    askWhatToOpen(desk, Text::tr("Open a match file"), matchFileType(), true,
                  [&desk](const QStringList &paths) { openMatchFiles(desk, paths); });
}

void askToSaveMatch(Desk &desk)
{
    askToWrite(desk, Text::tr("Save the match file"), matchFileType(), writeMatchFile(desk.match()->file()));
}

void askToExportCsv(Desk &desk)
{
    if (const Result<Replay> match = replay(desk.match()->file()); desk.check(match))
        askToWrite(desk, Text::tr("Export the scores"), {Text::tr("Spreadsheets"), "csv"}, writeCsv(match->game));
}

} // namespace goodcard
