#pragma once

#include "core/common/Result.h"

// Files that the user asks for: pictures, PDFs, exports and backups.
namespace goodcard {

/// Refuses a path at which saving would replace any archive, its journal, or something that is not a regular file.
/// `ownArchive` is also kept safe if it is not there yet, or is a link to a file of another name.
Result<void> checkOutput(const QString &path, const QString &ownArchive = {});

/// Checks the path, then writes the file whole or not at all.
Result<void> writeWhole(const QString &path, const QByteArray &bytes);

} // namespace goodcard
