#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// The page of a Good Boy! match. Its `actions()` go in the Match menu.
QWidget *makeGoodBoyPage(Desk &desk, const std::shared_ptr<Match> &match);
/// Rings for the deadline of every running Good Boy! match, whichever page is showing.
void installReminders(Desk &desk);

} // namespace goodcard
