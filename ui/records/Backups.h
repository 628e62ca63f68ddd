#pragma once

#include "core/match/Library.h"
#include "ui/common/FileDialogs.h"

namespace goodcard {

FileType backupType();

void askToBackUp(FileDialogs &files, Library &library, QDate today);
/// Says inline what came of it.
void restoreBackup(Desk &desk, Library &library, const QString &path);

} // namespace goodcard
