#pragma once

#include "core/table/Table.h"

class QWidget;

// The host's corrections that need a question first.
namespace goodcard::bestcard {

/// Rewrites or voids the played round with that number.
void askToCorrectRound(QWidget *parent, Table &table, int number);
/// It asks only while a round is open, which is then lost.
void askToFinish(QWidget *parent, Table &table);
/// Asked in mid-round, they hold from the next.
void askForHouseRules(QWidget *parent, Table &table);

} // namespace goodcard::bestcard
