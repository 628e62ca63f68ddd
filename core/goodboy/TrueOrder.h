#pragma once

#include "core/goodboy/Tally.h"

namespace goodcard::goodboy {

/// Puts told steps in an order in which the card could have travelled, or as near to one as there is. People tell
/// them as they remember. It changes the events and the Handler of `counted`, and no count.
void putInTrueOrder(const State &state, Tally &counted);

} // namespace goodcard::goodboy
