#pragma once

#include "core/table/Table.h"

class QWidget;

// The host's corrections that need a question first.
namespace goodcard::bestcard {

/// Rewrites or voids a played round, starting at the one with that number.
void askToCorrectRound(QWidget *parent, Table &table, int number);
void askWhoLeaves(QWidget *parent, Table &table);
// Asked in mid-round, these two hold from the next.
void askWhoSitsOut(QWidget *parent, Table &table);
void askForHouseRules(QWidget *parent, Table &table);

} // namespace goodcard::bestcard
