#pragma once

#include "ui/goodboy/Board.h"

class QBoxLayout;

// What every way to play shows while the game is on.
namespace goodcard::goodboy {

/// The time left, `scale` times the usual text, over the end as a local time. It wakes only when its text changes.
QWidget *makeClock(const Table &table, qreal scale, Qt::Alignment alignment);
/// The agreed commands, as tags that flow like words.
QWidget *makeCommandList(const Table &table, qreal scale);
/// The way to the result, which becomes the main button once time is up.
QWidget *makeEndButton(const Table &table, QAction *finish);

} // namespace goodcard::goodboy
