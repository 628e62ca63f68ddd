#include "ui/platform/ScreenReader.h"

#include <QAccessible>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_LINUX)
#include <QDirIterator>

#include <unistd.h>
#endif

namespace goodcard::desktop {

bool isScreenReaderRunning()
{
    // This alone would not do: most Linux desktops and Windows' touch keyboard turn it on too.
    if (!QAccessible::isActive())
        return false;
#ifdef Q_OS_WIN
    // Windows' own reader does not set the flag that the others set.
    if (const HANDLE narrator = OpenMutexW(SYNCHRONIZE, FALSE, L"NarratorRunning")) {
        CloseHandle(narrator);
        return true;
    }
    BOOL running = FALSE;
    return SystemParametersInfoW(SPI_GETSCREENREADER, 0, &running, 0) && running;
#elif defined(Q_OS_LINUX)
    // The desktop's own setting misses an Orca that was started by hand.
    for (QDirIterator processes("/proc", {"[0-9]*"}, QDir::Dirs); processes.hasNext();) {
        QFile name(processes.next() + "/comm");
        if (name.open(QIODevice::ReadOnly) && name.readLine() == "orca\n" && QFileInfo(name).ownerId() == getuid())
            return true;
    }
    return false;
#else
    return true;
#endif
}

} // namespace goodcard::desktop
