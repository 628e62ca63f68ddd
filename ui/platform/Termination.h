#pragma once

namespace goodcard::desktop {

/// When the system asks the program to end, as at a logout, it leaves its event loop as if the host had quit. A second
/// request ends it at once.
void quitWhenTerminated();

} // namespace goodcard::desktop
