#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// The page of a Good Boy! match. Its `actions()` go in the Match menu.
QWidget *makeGoodBoyPage(Table &table, Settings &settings, const QList<QAction *> &resultActions);
/// Rings for the deadline of every running Good Boy! match, whichever page is showing.
void installReminders(Desk &desk, Library &library, const Clock &clock);

} // namespace goodcard
