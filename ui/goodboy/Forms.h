#pragma once

#include "ui/goodboy/Board.h"

// The dialogs by which the table changes a match.
namespace goodcard::goodboy {

/// It asks only where that takes two players. The end can still be taken back.
void askToEndGame(QWidget *parent, Table &table);
void askForTotals(QWidget *parent, Table &table);
void askForCommands(QWidget *parent, Table &table);
void askForDeadline(QWidget *parent, Table &table);

/// Corrects or removes a line of the open scoreboard.
void askAboutEntry(QWidget *parent, Table &table, const Fact &entry);
/// Gives a told step its words, or removes it.
void askAboutStep(QWidget *parent, Table &table, const Fact &step);

/// "Sat, 09:30: Ben and Cleo reset the PIN of Ana."
QString describeReset(const PinResetNotice &notice, const QStringList &names);

} // namespace goodcard::goodboy
