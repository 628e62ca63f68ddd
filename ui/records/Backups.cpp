#include "ui/records/Backups.h"

#include "core/archive/Backup.h"
#include "core/common/Text.h"
#include "ui/records/Files.h"

#include <QCursor>
#include <QGuiApplication>

namespace goodcard {

namespace {

FileType backupType()
{
    return {Text::tr("Good Card backups"), backupSuffix};
}

int matchesWithSecrets(Library &library)
{
    return int(std::ranges::count_if(library.running(), &Match::holdsSecrets));
}

QString restoreReport(const Restored &restored)
{
    QStringList sentences{Text::tr("Restored %n match(es).", nullptr, restored.added + restored.continued)};
    if (restored.present > 0)
        sentences.append(Text::tr("The archive already had %n match(es) of the backup.", nullptr, restored.present));
    if (restored.disagreeing > 0) {
        sentences.append(Text::tr("The backup disagrees about %n match(es); the archive keeps its own version.",
                                  nullptr, restored.disagreeing));
    }
    if (restored.damaged > 0)
        sentences.append(Text::tr("Left out %n damaged match(es).", nullptr, restored.damaged));
    return sentences.join(' ');
}

} // namespace

void askToBackUp(Desk &desk)
{
    const int secret = matchesWithSecrets(desk.library());
    const QString warning = Text::tr("The backup will hold the secrets of %n match(es) in progress. Whoever has the "
                                     "file can read them.",
                                     nullptr, secret);
    const auto save = [&desk, secret](const QString &path) -> Result<void> {
        // Phones play on while the dialog is open.
        if (secret == 0 && matchesWithSecrets(desk.library()) > 0)
            return failure(Text::tr("A match has gained secrets in the meantime. Nothing was saved; back up again."));
        return backUp(desk.library().archive(), path);
    };
    confirmSecrets(desk, secret > 0 ? warning : QString(), [&desk, save] {
        const QString today = desk.clock().now().toLocalTime().date().toString(Qt::ISODate);
        askWhereToSave(desk, Text::tr("Back up the archive"), backupType(), "good-card-" + today, save);
    });
}

void askToRestore(Desk &desk)
{
    askWhatToOpen(desk, Text::tr("Restore a backup"), backupType(), false,
                  [&desk](const QStringList &paths) { restoreBackup(desk, paths.value(0)); });
}

void restoreBackup(Desk &desk, const QString &path)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<Restored> restored = restore(desk.library().archive(), path);
    QGuiApplication::restoreOverrideCursor();
    if (!desk.check(restored))
        return;
    desk.library().reloadAll();
    desk.say(restoreReport(*restored));
}

} // namespace goodcard
