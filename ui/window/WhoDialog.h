#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// After a seat of the laptop's table has been renamed, and only if that can mean two things.
void askWhoItIs(Desk &desk, Room &room, Library &library, Seat seat, const Player &former);

} // namespace goodcard
