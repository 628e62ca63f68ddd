#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"

namespace goodcard {

namespace show {
class Feed;
}

/// Adds the show and its sound to the window.
void installProjector(Desk &desk, Room &room, Archive &archive, Settings &settings, show::Feed &feed);

} // namespace goodcard
