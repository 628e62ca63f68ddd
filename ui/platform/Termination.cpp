#include "ui/platform/Termination.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace goodcard::desktop {

void quitWhenTerminated()
{
#ifdef Q_OS_UNIX // Windows sends a message, on which Qt quits.
    // A signal handler may do little but write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *asked = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(asked, &QSocketNotifier::activated, asked, [asked] {
        asked->setEnabled(false);
        QCoreApplication::exit();
    });
    const auto handler = [](int number) {
        std::signal(number, SIG_DFL);
        std::ignore = write(ends[1], "", 1);
    };
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
#endif
}

} // namespace goodcard::desktop
