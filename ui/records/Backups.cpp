#include "ui/records/Backups.h"

#include "core/archive/Backup.h"
#include "core/archive/DailyBackups.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"

#include <QProgressBar>
#include <QTimer>

namespace goodcard {

namespace {

int matchesWithSecrets(Library &library)
{
    // An archive that cannot be read is not known to have none.
    return library.inProgress(Archive::Unfinished)
        .map([](const auto &matches) {
            return int(std::ranges::count_if(matches, [](const auto &match) { return match->game().holdsSecrets(); }));
        })
        .value_or(1);
}

} // namespace

void askToBackUp(FileDialogs &files, Library &library, QDate today)
{
    const int secret = matchesWithSecrets(library);
    const QString warning =
        RecordsText::tr("The backup will hold the secrets of %n match(es) in progress. Whoever has the "
                        "file can read them.",
                        nullptr, secret);
    const auto save = [&library, secret](const QString &path) -> Result<void> {
        // Phones play on while the dialog is open.
        if (secret == 0 && matchesWithSecrets(library) > 0)
            return failure(
                RecordsText::tr("A match has gained secrets in the meantime. Nothing was saved; back up again."));
        return backUp(library.archive(), path);
    };
    files.askWhereToSave(RecordsText::tr("Back up the archive"), backupType(),
                         "good-card-" + today.toString(Qt::ISODate), save, secret > 0 ? warning : QString());
}

FileType backupType()
{
    return {RecordsText::tr("Good Card backups"), backupSuffix};
}

void restoreBackup(Desk &desk, Library &library, const QString &path)
{
    constexpr int matchesAStep = 10;
    Result<Restoration> opened = Restoration::of(path);
    if (!desk.check(opened))
        return;
    const auto restoration = std::make_shared<Restoration>(std::move(*opened));
    auto *dialog = new FormDialog(desk.window(), RecordsText::tr("Restoring the backup"),
                                  RecordsText::tr("If you cancel, the matches that are back so far stay."), {});
    dialog->findChild<QWidget *>("accept")->hide();
    QProgressBar *bar = dialog->add("progress", Text::tr("Matches"), new QProgressBar);
    bar->setMaximum(restoration->total());
    bar->setFormat("%v / %m");
    bar->setLayoutDirection(Qt::LeftToRight); // Mirrored, Fusion writes the count in the ink of the filled part.

    // A step in each turn of the event loop, so that the show and the phones go on.
    auto *steps = new QTimer(dialog);
    QObject::connect(dialog, &QDialog::finished, &desk, [=, &desk, &library] {
        steps->stop();
        library.reloadAll();
        QStringList sentences{describe(restoration->restored())};
        if (const int left = restoration->total() - restoration->done(); left > 0)
            sentences.append(RecordsText::tr("It stopped with %n match(es) of the backup to go.", nullptr, left));
        desk.say(sentences.join(' '));
    });
    const auto step = [=, &desk, &library] {
        const Result<void> advanced = restoration->advance(library.archive(), matchesAStep);
        bar->setValue(restoration->done());
        if (advanced && restoration->done() < restoration->total())
            return true;
        dialog->reject();
        desk.check(advanced);
        return false;
    };
    if (step()) {
        QObject::connect(steps, &QTimer::timeout, dialog, step);
        steps->start();
        dialog->askCautiously({});
    }
}

} // namespace goodcard
