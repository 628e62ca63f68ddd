#include "app/Companion.h"
#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/records/Records.h"

#include <QApplication>
#include <QMessageBox>

namespace goodcard::cli {

namespace {

Status refuseInBox(const Invocation &call)
{
    // Asked again, so that the cause comes in the user's language.
    const Language language(call.value("lang"));
    const Result<Archive> archive = call.openArchive();
    const QString cause = archive ? Text::tr("The archive was busy. Start Good Card again.") : archive.error();
    const Status status = refuse(cause);
    QMessageBox box(QMessageBox::Critical, Text::tr("Good Card cannot start"), cause);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return status;
}

} // namespace

Status openWindow(const Invocation &call)
{
    const auto address = phones::readEndpoint(call.value("phones"));
    if (call.has("phones") && !address)
        return wrongUsage(address.error());
    QApplication::setApplicationDisplayName("Good Card");
    QApplication::setDesktopFileName("goodcard");
    QApplication::setWindowIcon(QIcon(":/drawings/goodcard.svg"));
    Result<Archive> archive = call.openArchive();
    if (!archive)
        return refuseInBox(call);

    SystemClock clock;
    Dice dice;
    Library library(std::move(*archive), clock, dice);
    QSettings settings(call.settingsPath(), QSettings::IniFormat);
    Companion companion({library, clock, dice, settings}, call.value("lang"));
    clock.watch();
    QObject::connect(qApp, &QApplication::applicationStateChanged, &clock, &SystemClock::check);

    if (!call.operands().isEmpty())
        openFiles(companion.desk(), companion.room(), library, call.operands());
    if (call.has("phones")) {
        if (const Result<void> started = companion.phones().turnOnAt(address->first, address->second); !started)
            return refuse(started.error());
        print(companion.room().state().invitation.url.toUtf8() + '\n');
    }
    return Status(QApplication::exec());
}

} // namespace goodcard::cli
