#include "ui/platform/SystemKeys.h"

namespace goodcard::desktop {

QKeySequence freeKey(const QKeySequence &key, QOperatingSystemVersion::OSType system)
{
    // Hide, minimise and cancel.
    static constexpr std::array taken{Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_M, Qt::CTRL | Qt::Key_Period};
    if (system == QOperatingSystemVersion::MacOS && std::ranges::count(taken, key[0]) > 0)
        return Qt::META | key[0].key();
    return key;
}

Qt::Key keyAtPlace(quint32 scanCode, QOperatingSystemVersion::OSType system)
{
    // By the scan codes of the PC. X11 and Wayland count from 8, and macOS reports none.
    constexpr std::string_view keys = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 first = system == QOperatingSystemVersion::Windows ? 0 : 8;
    if (scanCode < first || scanCode - first >= keys.size() || keys[scanCode - first] == ' ')
        return Qt::Key_unknown;
    return Qt::Key(keys[scanCode - first]);
}

} // namespace goodcard::desktop
