#pragma once

#include "core/table/Table.h"
#include "ui/phones/Request.h"

namespace goodcard::phones {

/// Turns what a seated phone says into a move, and makes it. Saying it twice makes it once.
Attempt makeMove(Table &table, Seat seat, const Request &request);
/// What marks the move of that request in the log.
QString refOf(Seat seat, const Request &request);

} // namespace goodcard::phones
