#pragma once

#include "core/table/Room.h"
#include "ui/common/FileDialogs.h"

namespace goodcard {

/// Imports all of the files or none, and opens the match if there is one. A failure is said inline.
void openMatchFiles(Desk &desk, Room &room, Library &library, const QStringList &paths);
FileType matchFileType();
/// The bytes are the match as it is now. Phones play on while a dialog is open, and might bring secrets that were not
/// warned of.
void askToWrite(FileDialogs &files, const Table &table, const QString &title, const FileType &type,
                const QByteArray &bytes);
/// "best-card-2026-10-23-Ana-Ben-Cleo": short, and only letters, digits and dashes, whatever the names are.
QString fileStem(const Summary &summary);

} // namespace goodcard
