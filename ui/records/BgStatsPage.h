#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// The QR code and the link that hand the desk's finished match to the BG Stats app.
QWidget *makeBgStatsPage(Desk &desk);

} // namespace goodcard
