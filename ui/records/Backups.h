#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

inline constexpr auto backupSuffix = "goodcard-backup";

void askToBackUp(Desk &desk);
void askToRestore(Desk &desk);
/// Says inline what came of it.
void restoreBackup(Desk &desk, const QString &path);

} // namespace goodcard
