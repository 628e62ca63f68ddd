#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Imports all of the files or none, and opens the match if there is one. A failure is said inline.
void openMatchFiles(Desk &desk, const QStringList &paths);
void askToOpenMatch(Desk &desk);

// Of the desk's match.
void askToSaveMatch(Desk &desk);
void askToExportCsv(Desk &desk);

} // namespace goodcard
