#pragma once

#include "core/common/Result.h"

#include <QStringList>

namespace goodcard {

inline constexpr int maxNameListLength = 20'000;

/// The ways to read a list typed or pasted from a chat, an e-mail or a spreadsheet: at least one. Each has the names,
/// without headings, bullets, numbers, addresses and blanks. If there are several, ask the user.
Result<QList<QStringList>> readNameList(const QString &text);

/// The first reading, in which each cell is a name.
Result<QStringList> parseNameList(const QString &text);

} // namespace goodcard
