#pragma once

#include <QString>

class QWidget;

namespace goodcard::desktop {

/// Has a screen reader say the plain text that `source` shows, and leaves the focus where it is. It is said after
/// whatever else the current event causes, unless `source` is out of sight by then or has announced something newer.
void announce(QWidget *source, const QString &text);

/// Nothing reports a change, so ask each time.
bool isScreenReaderRunning();

} // namespace goodcard::desktop
