#pragma once

namespace goodcard::desktop {

/// Ends this process from any thread, and runs no library's destructors, which may hang.
[[noreturn]] void exitAtOnce();

} // namespace goodcard::desktop
