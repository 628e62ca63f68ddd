#pragma once

#include <thread>

namespace goodcard::desktop {

/// Starts a few milliseconds of work on another core than the caller's.
[[nodiscard]] std::jthread runAside(void (*work)());

} // namespace goodcard::desktop
