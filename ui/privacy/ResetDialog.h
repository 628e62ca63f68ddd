#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Secret card: asks two other players for their PINs, then takes the PIN and the phone off `seat`.
void askToResetSeat(Desk &desk, const std::shared_ptr<Match> &match, Seat seat);

} // namespace goodcard
