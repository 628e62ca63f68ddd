#pragma once

#include "ui/table/Table.h"

class QWidget;

namespace goodcard {

class FormDialog;

using Witnesses = std::function<QList<std::pair<Seat, QString>>()>;
/// Adds the fields for two of the `eligible` players and, unless the match is on honour, their PINs.
Witnesses addWitnesses(FormDialog *dialog, const Table &table, const QList<bool> &eligible);

/// Secret card: asks two other players for their PINs, then takes the PIN and the phone off `seat`.
void askToResetSeat(QWidget *parent, Table &table, Seat seat);

} // namespace goodcard
