#pragma once

#include "ui/common/Desk.h"
#include "ui/table/Room.h"

namespace goodcard {

/// The page of a Good Boy! match. Its `actions()` go in the Match menu.
QWidget *makeGoodBoyPage(Table &table, QSettings &settings, const QList<QAction *> &resultActions);
/// Rings for the deadline of every running Good Boy! match, whichever page is showing.
void installReminders(Desk &desk, Library &library, const Clock &clock);

} // namespace goodcard
