#pragma once

#include "ui/common/Desk.h"
#include "ui/table/Room.h"

namespace goodcard {

/// Adds the show and its sound to the window.
void installProjector(Desk &desk, Room &room, Archive &archive, QSettings &settings);

} // namespace goodcard
