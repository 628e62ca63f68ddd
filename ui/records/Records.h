#pragma once

#include "core/table/Room.h"
#include "ui/common/FileDialogs.h"
#include "ui/records/PartyList.h"

namespace goodcard {

/// Adds the hall of fame, replays, match files, exports and backups to the window.
void installRecords(Desk &desk, Room &room, Library &library, FileDialogs &files, const OpenParty &openParty);
/// Imports match files and opens a single one, or restores a backup. A failure is said inline.
void openFiles(Desk &desk, Room &room, Library &library, const QStringList &paths);

} // namespace goodcard
