#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// How to play each game, the sheet of shortcuts, and about.
QList<QAction *> addHelpActions(Desk &desk);

} // namespace goodcard
