#include "app/Companion.h"
#include "app/cli/Commands.h"
#include "app/cli/OneWindow.h"
#include "core/archive/Folder.h"
#include "core/archive/Opening.h"
#include "core/archive/Recovery.h"
#include "core/common/Dice.h"
#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Style.h"
#include "ui/platform/Aside.h"
#include "ui/platform/Desktop.h"
#include "ui/platform/Installation.h"
#include "ui/platform/Termination.h"
#include "ui/records/Records.h"
#include "ui/records/Safekeeper.h"

#include <QApplication>
#include <QFontDatabase>
#include <QTimer>

namespace goodcard::cli {

namespace {

bool agreesToRecover(const QString &folder)
{
    const bool lost = isArchiveLost(folder);
    const QString offerOfBackup =
        CommandText::tr("Good Card can bring it back from its latest daily backup. To start afresh "
                        "instead, move the folder %1 away.")
            .arg(folder::shown(QDir(folder).absoluteFilePath(folder::backupsName)));
    auto *question =
        new FormDialog(nullptr, lost ? CommandText::tr("The archive is missing") : Text::tr("The archive is damaged"),
                       lost ? offerOfBackup : Safekeeper::recoveryOffer(), Text::tr("&Recover"));
    return question->exec() == QDialog::Accepted;
}

/// A second try, in the user's language and with the offer of a recovery. A failure has been told when it returns.
Result<Archive> openWithHelp(const Invocation &call)
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(Theme::of(QApplication::palette()).palette());
    const Language language(call.value("lang"));
    Result<Archive> archive = call.openArchive();
    if (archive)
        return archive;
    refuse(archive.error());
    if (needsRecovery(call.dataFolder()).value_or(false)) {
        if (!agreesToRecover(call.dataFolder()))
            return archive;
        archive = recover(call.dataFolder(), QDate::currentDate()).and_then([&](const Recovered &recovered) {
            FormDialog::notice(nullptr, Text::tr("The archive works"), describe(recovered).join('\n'))->exec();
            return call.openArchive();
        });
    }
    if (!archive)
        FormDialog::notice(nullptr, CommandText::tr("Good Card cannot start"), archive.error())->exec();
    return archive;
}

Errand errandOf(const Invocation &call)
{
    Errand errand{.phones = call.value("phones")};
    for (const QString &path : call.operands())
        errand.files.append(QFileInfo(path).absoluteFilePath());
    return errand;
}

/// Returns what is to be printed.
Result<QString> runErrand(Companion &companion, Library &library, const Errand &errand)
{
    if (!errand.files.isEmpty())
        openFiles(companion.desk(), companion.room(), library, errand.files);
    if (errand.phones.isEmpty())
        return {};
    const auto turnOn = [&](const auto &address) {
        // Another port would cut off the phones that are there.
        return companion.phones().isOn() ? Result<void>() : companion.phones().turnOnAt(address.first, address.second);
    };
    return phones::readEndpoint(errand.phones).and_then(turnOn).map([&]() -> QString {
        return companion.room().state().invitation.url + '\n';
    });
}

Status report(const Result<QString> &output)
{
    return output ? print(output->toUtf8()) : refuse(output.error());
}

void bringToFront(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

} // namespace

Status openWindow(const Invocation &call)
{
    const auto address = phones::readEndpoint(call.value("phones"));
    if (call.has("phones") && !address)
        return wrongUsage(address.error());
    const Errand errand = errandOf(call);
    OneWindow oneWindow(call.dataFolder());
    if (const auto answer = oneWindow.handOver(errand))
        return report(*answer);
    // Listing the system's fonts is the longest step of the start, and can be done while the archive opens.
    const std::jthread listing = desktop::runAside([] {
        desktop::readFontSettings();
        QFontDatabase::families();
    });
    QApplication::setApplicationDisplayName("Good Card");
    QApplication::setDesktopFileName(desktop::applicationId());
    // After the first paint: it takes a plugin, and is drawn at five sizes.
    QTimer::singleShot(std::chrono::milliseconds(200),
                       [] { QApplication::setWindowIcon(QIcon(":/drawings/goodcard.svg")); });
    Result<Archive> archive = call.openArchive().or_else([&](const QString &) { return openWithHelp(call); });
    if (!archive)
        return Refused;

    SystemClock clock;
    Dice dice;
    Library library(std::move(*archive), clock, dice);
    Settings settings(call.settingsPath());
    Companion companion({library, clock, dice, settings}, call.value("lang"));
    clock.watch();
    QObject::connect(qApp, &QApplication::applicationStateChanged, &clock, &SystemClock::check);

    desktop::quitWhenTerminated();
    const Result<QString> output = runErrand(companion, library, errand);
    report(output);
    if (!output)
        return Refused;
    oneWindow.serve([&](const Errand &later) {
        bringToFront(companion.window());
        return runErrand(companion, library, later);
    });
    return Status(QApplication::exec());
}

} // namespace goodcard::cli
