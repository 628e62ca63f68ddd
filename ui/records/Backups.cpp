#include "ui/records/Backups.h"

#include "core/archive/Backup.h"
#include "core/common/Text.h"

#include <QGuiApplication>

namespace goodcard {

namespace {

int matchesWithSecrets(Library &library)
{
    // An archive that cannot be read is not known to have none.
    return library.inProgress()
        .map([](const auto &matches) { return int(std::ranges::count_if(matches, &Match::holdsSecrets)); })
        .value_or(1);
}

} // namespace

void askToBackUp(FileDialogs &files, Library &library, QDate today)
{
    const int secret = matchesWithSecrets(library);
    const QString warning = Text::tr("The backup will hold the secrets of %n match(es) in progress. Whoever has the "
                                     "file can read them.",
                                     nullptr, secret);
    const auto save = [&library, secret](const QString &path) -> Result<void> {
        // Phones play on while the dialog is open.
        if (secret == 0 && matchesWithSecrets(library) > 0)
            return failure(Text::tr("A match has gained secrets in the meantime. Nothing was saved; back up again."));
        return backUp(library.archive(), path);
    };
    files.askWhereToSave(Text::tr("Back up the archive"), backupType(), "good-card-" + today.toString(Qt::ISODate),
                         save, secret > 0 ? warning : QString());
}

FileType backupType()
{
    return {Text::tr("Good Card backups"), "goodcard-backup"};
}

void restoreBackup(Desk &desk, Library &library, const QString &path)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<Restored> restored = restore(library.archive(), path);
    QGuiApplication::restoreOverrideCursor();
    if (!desk.check(restored))
        return;
    library.reloadAll();
    desk.say(describe(*restored));
}

} // namespace goodcard
