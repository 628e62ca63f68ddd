#pragma once

#include "core/table/Table.h"

class QWidget;

namespace goodcard {

class FormDialog;

/// Adds the fields for two players other than `seat`, and for their PINs. Returns what reads them.
std::function<Witnesses()> addWitnesses(FormDialog *dialog, const Table &table, Seat seat = -1);

/// Secret card: asks two other players for their PINs, then takes the PIN and the phone off `seat`.
void askToResetSeat(QWidget *parent, Table &table, Seat seat);

} // namespace goodcard
