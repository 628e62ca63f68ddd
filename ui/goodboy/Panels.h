#pragma once

#include "ui/goodboy/Board.h"

// What every way to play shows while the game is on.
namespace goodcard::goodboy {

/// The time left, `scale` times the usual text, over the end as a local time. It wakes only when its text changes.
QWidget *makeClock(const Table &table, qreal scale, Qt::Alignment alignment);
/// The agreed commands, as tags that flow like words. It asks for the height that shows them all.
QWidget *makeCommandPanel(const Table &table, qreal scale);
/// The way to the result. Once time is up it is the main button, on Enter. With an `earlyKey`, it is the main one
/// before.
QWidget *makeEndButton(const Table &table, QAction *finish, const QKeySequence &earlyKey);

} // namespace goodcard::goodboy
