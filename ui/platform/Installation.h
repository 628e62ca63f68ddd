#pragma once

#include <QString>

// What is installed beside the program. cmake/Layout.cmake says where.
namespace goodcard::desktop {

/// Names Good Card to the desktop, in reverse-DNS form.
QString applicationId();

/// The font files that came with the program. None where a package manager brings the fonts.
QStringList bundledFonts();

/// Of the `goodcard_helper` of that name, without the system's suffix, which QLibrary and QProcess add.
QString helperPath(const QString &name);

} // namespace goodcard::desktop
