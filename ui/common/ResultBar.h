#pragma once

#include "ui/common/Desk.h"

#include <QWidget>

namespace goodcard {

/// What can be done with a finished match: the rematch first, then what the other features offer.
QWidget *makeResultBar(Desk &desk);

} // namespace goodcard
