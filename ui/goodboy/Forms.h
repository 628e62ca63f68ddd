#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

// The dialogs by which the table changes a match.
/// An open match just ends, since undo takes that back. A secret one asks first.
void askToFinish(QWidget *parent, Table &table);
void askForTotals(QWidget *parent, Table &table);
void askToLeave(QWidget *parent, Table &table);
void askToHandOver(QWidget *parent, Table &table);
void askForCommands(QWidget *parent, Table &table);
void askForDeadline(QWidget *parent, Table &table);
/// For a seat that only a phone can open.
void askAboutPhoneSeat(QWidget *parent, Table &table, Seat seat);

/// "Sat, 09:30: Ben and Cleo reset the PIN of Ana."
QString describeReset(const PinResetNotice &notice, const QStringList &names);

// Those by which the host mends the record, once everyone may read the card.
/// Without an entry to start on, they start on the latest.
void askToCorrect(QWidget *parent, Table &table, const std::optional<Fact> &chosen = {});
void askToWithdraw(QWidget *parent, Table &table, const std::optional<Fact> &chosen = {});
void askToAddEntry(QWidget *parent, Table &table);
/// It shows no other entry, since the card is still secret.
void askToCorrectDisputed(QWidget *parent, Table &table, const Fact &entry);
/// Asks how the card crossed each gap in turn, after the first `skipped` of them.
void askAboutGaps(QWidget *parent, Table &table, int skipped = 0);

/// "The card got from Ben to Cleo, and nobody wrote down how."
QString describeGap(const Event &event, const QStringList &names);

} // namespace goodcard::goodboy
