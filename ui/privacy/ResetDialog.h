#pragma once

#include "ui/table/Table.h"

class QWidget;

namespace goodcard {

/// Secret card: asks two other players for their PINs, then takes the PIN and the phone off `seat`.
void askToResetSeat(QWidget *parent, Table &table, Seat seat);

} // namespace goodcard
