#pragma once

#include <QKeySequence>
#include <QOperatingSystemVersion>

namespace goodcard::desktop {

/// The shortcut itself, unless the system keeps it from programs. Qt's Ctrl is Command on macOS, which takes Command-H
/// to hide a window, for one. Such a shortcut stays on the Control key there, which Qt calls Meta.
QKeySequence freeKey(const QKeySequence &key,
                     QOperatingSystemVersion::OSType system = QOperatingSystemVersion::currentType());

/// The digit or letter that a US keyboard has at the place with that native scan code, or else `Key_unknown`.
Qt::Key keyAtPlace(quint32 scanCode, QOperatingSystemVersion::OSType system = QOperatingSystemVersion::currentType());

} // namespace goodcard::desktop
