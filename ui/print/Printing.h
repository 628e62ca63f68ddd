#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Adds score sheets and kits to the window.
void installPrinting(Desk &desk);

} // namespace goodcard
