#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Language, theme, motion and peeking.
void askForSettings(Desk &desk);

} // namespace goodcard
