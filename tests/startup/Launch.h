#pragma once

#include "core/common/Result.h"
#include "tests/startup/PrivateDisplay.h"

#include <chrono>

namespace goodcard::test {

struct LaunchCost {
    double paintMs = 0; ///< From starting the process.
    double residentMiB = 0; ///< Once it has settled.
    double idleCpuPercent = 0; ///< Of one core, over all of its threads.
    double idleWakeUpsPerSecond = 0;
};

/// Starts the command with `home` for all of the user's folders, lets it settle, watches it for `idle` and kills it.
Result<LaunchCost> measureLaunch(PrivateDisplay &display, const QStringList &command, const QString &home,
                                 std::chrono::seconds idle);

} // namespace goodcard::test
