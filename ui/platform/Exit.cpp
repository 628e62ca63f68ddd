#include "ui/platform/Exit.h"

#include <QtGlobal>

#include <cstdlib>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace goodcard::desktop {

void exitAtOnce()
{
#ifdef Q_OS_WIN
    // There _Exit runs the DLLs' destructors, after it has killed the threads that they wait for.
    TerminateProcess(GetCurrentProcess(), EXIT_SUCCESS);
#endif
    std::_Exit(EXIT_SUCCESS);
}

} // namespace goodcard::desktop
