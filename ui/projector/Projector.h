#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Adds the show, its sound and pictures of it to the window.
void installProjector(Desk &desk);

} // namespace goodcard
