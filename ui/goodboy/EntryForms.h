#pragma once

#include "ui/goodboy/Table.h"

// The dialogs by which the host mends the record, once everyone may read the card.
namespace goodcard::goodboy {

/// Without an entry to start on, they start on the latest.
void askToCorrect(const Table &table, const std::optional<Fact> &chosen = {});
void askToWithdraw(const Table &table, const std::optional<Fact> &chosen = {});
void askToAddEntry(const Table &table);
/// Suggests the entry that would close the earliest gap.
void askToMendGap(const Table &table);

/// "Before Sat, 09:30 the card got from Ben to Cleo, and nobody wrote down how."
QString describeGap(const Event &event, const QStringList &names);

} // namespace goodcard::goodboy
