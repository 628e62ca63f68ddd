#pragma once

#include "core/table/Table.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// The QR code and the link that hand a finished match to the BG Stats app.
QWidget *makeBgStatsPage(Desk &desk, const Table &table);

} // namespace goodcard
