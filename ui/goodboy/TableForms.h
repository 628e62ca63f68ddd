#pragma once

#include "ui/goodboy/Table.h"

// The dialogs by which the table changes a match.
namespace goodcard::goodboy {

/// An open match just ends, since undo takes that back. A secret one asks first.
void askToFinish(const Table &table);
void askForTotals(const Table &table);
void askToLeave(const Table &table);
void askToHandOver(const Table &table);
void askForCommands(const Table &table);
void askForDeadline(const Table &table);
/// For a seat that only a phone can open.
void askAboutPhoneSeat(const Table &table, Seat seat);

/// "Sat, 09:30: Ben and Cleo reset the PIN of Ana."
QString describeReset(const PinResetNotice &notice, const QStringList &names);

} // namespace goodcard::goodboy
