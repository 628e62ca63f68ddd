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

} // namespace goodcard::desktop
