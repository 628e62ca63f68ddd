// For a system without a version of its own, such as macOS. It uses only Qt.

#include "ui/platform/Desktop.h"

#include "core/common/Text.h"

#include <QOperatingSystemVersion>

namespace goodcard::desktop {

void prepareProcess()
{
}

void prepareToDrawOnly()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

void readFontSettings()
{
}

void returnSpareMemory()
{
}

Hold holdOffScreenSaver(const QString &)
{
    return {};
}

Hold holdOffSleep(const QString &)
{
    return {};
}

bool isOnMainsPower()
{
    return false;
}

QString emojiFamily()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS ? "Apple Color Emoji"
                                                                                    : "Noto Color Emoji";
}

bool setStandIns(const QStringList &, const QStringList &)
{
    return false;
}

QString firewallHint()
{
    return WindowText::tr("A firewall on this laptop must let Good Card accept connections.");
}

QString voiceHint()
{
    return WindowText::tr("Add a voice in the system’s settings, then start Good Card again.");
}

QString shortcomings()
{
    return WindowText::tr(
        "On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for "
        "the party.");
}

} // namespace goodcard::desktop
