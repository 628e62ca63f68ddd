#pragma once

#include "core/table/Table.h"

class QMenu;
class QWidget;

namespace goodcard {

/// Adds all that the host can do about that player now: rename, set the score, sit out, hand over the card, remove.
void fillPlayerMenu(QMenu *menu, Table &table, Seat seat);

/// Opens that menu at a place in `widget`.
void showPlayerMenu(QWidget *widget, QPoint at, Table &table, Seat seat);

} // namespace goodcard
