#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// The page of a best card! match. Its `actions()` go in the Match menu.
QWidget *makeBestCardPage(Desk &desk, const std::shared_ptr<Match> &match);

} // namespace goodcard
