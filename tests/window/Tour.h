#pragma once

#include "tests/support/Rig.h"

namespace goodcard::test {

/// Calls `inspect` on each screen of both games, and on the main ones around them, with nine awkward names.
void tour(Rig &rig, const std::function<void(const QString &screen)> &inspect);

} // namespace goodcard::test
