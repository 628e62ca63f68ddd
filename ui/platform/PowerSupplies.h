#pragma once

#include <QDir>

namespace goodcard::desktop {

/// `supplies` is laid out like Linux's /sys/class/power_supply.
bool runsOnBattery(const QDir &supplies);

} // namespace goodcard::desktop
