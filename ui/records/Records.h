#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Adds the hall of fame, replays, match files, exports and backups to the window.
void installRecords(Desk &desk);
/// Imports a match file and opens it, or restores a backup. A failure is said inline.
void openMatchFile(Desk &desk, const QString &path);

} // namespace goodcard
