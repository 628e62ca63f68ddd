#include "ui/platform/Desktop.h"

#include "core/common/Text.h"

#include <QtGlobal>
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>

// Has MinGW's start-up code expand *.json, which no Windows shell does.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier)
}

namespace goodcard::desktop {

namespace {

Hold requestPower(POWER_REQUEST_TYPE type, const QString &reason)
{
    std::wstring text = reason.toStdWString();
    REASON_CONTEXT context{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING};
    context.Reason.SimpleReasonString = text.data();
    const HANDLE request = PowerCreateRequest(&context);
    if (request == INVALID_HANDLE_VALUE)
        return {};
    const Hold hold(request, CloseHandle); // Closing a request withdraws it.
    // A request for the display alone would let the system sleep under it.
    return PowerSetRequest(request, PowerRequestSystemRequired) && PowerSetRequest(request, type) ? hold : Hold();
}

} // namespace

void prepareProcess()
{
    // The manifest makes the arguments UTF-8. This makes the output the same bytes as on any other system.
    for (FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    static const UINT shellsCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(shellsCodePage); });
}

void prepareToDrawOnly()
{
    // Windows always has a desktop, and Qt's offscreen platform would find none of its fonts.
}

void readFontSettings()
{
}

void returnSpareMemory()
{
}

Hold holdOffScreenSaver(const QString &reason)
{
    return requestPower(PowerRequestDisplayRequired, reason);
}

Hold holdOffSleep(const QString &reason)
{
    // With modern standby, a program that has not asked for this is frozen once the screen is off.
    return requestPower(PowerRequestExecutionRequired, reason);
}

bool isOnMainsPower()
{
    SYSTEM_POWER_STATUS status{};
    return GetSystemPowerStatus(&status) && status.ACLineStatus == 1;
}

QString emojiFamily()
{
    return "Segoe UI Emoji";
}

bool setStandIns(const QStringList &, const QStringList &)
{
    return false;
}

QString firewallHint()
{
    return WindowText::tr("Windows must let Good Card through its firewall. Search the Start menu for “Allow an app "
                          "through Windows Firewall”, and tick both Private and Public for Good Card.");
}

QString voiceHint()
{
    return WindowText::tr(
        "In Windows’ settings, add a voice under Time & language, Speech. Then start Good Card again.");
}

QString shortcomings()
{
    return {};
}

} // namespace goodcard::desktop
