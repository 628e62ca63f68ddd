#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

// Windows counts a duplicated display as one screen with the laptop's own, so Qt sees no change when a TV is plugged
// in. On other systems Qt's screens tell all, and these add nothing.
namespace goodcard::desktop {

/// A name for each display that is lit.
QStringList litDisplays();
/// For as long as `context` lives, calls `changed` whenever a display may have come or gone.
void watchDisplays(QObject *context, const std::function<void()> &changed);

} // namespace goodcard::desktop
