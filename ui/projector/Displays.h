#pragma once

#include <QList>

class QScreen;
class QWidget;

namespace goodcard::show {

/// The screens that show something other than `laptop` does: neither it nor a mirror of it.
QList<QScreen *> screensBeside(const QScreen *laptop);

/// Puts a window on that screen, as it was: maximised or not.
void moveToScreen(QWidget &window, QScreen *screen);

/// Shows each screen's number and name on it for a few seconds.
void identifyScreens(QObject *owner);

} // namespace goodcard::show
