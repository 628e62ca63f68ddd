#pragma once

#include <QString>

// What is installed beside the program. cmake/Layout.cmake says where.
namespace goodcard::desktop {

/// Names Good Card to the desktop, in reverse-DNS form.
QString applicationId();

/// The font files that came with the program. None where a package manager brings the fonts.
QStringList bundledFonts();

/// Loads a `goodcard_module` for good. Null, with a warning, if that fails.
QFunctionPointer resolveInModule(const QString &module, const char *function);

} // namespace goodcard::desktop
