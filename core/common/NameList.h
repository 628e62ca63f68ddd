#pragma once

#include "core/common/Result.h"

#include <QStringList>

namespace goodcard {

inline constexpr int maxNameListLength = 20'000;

/// The names in a list typed or pasted from a chat or a spreadsheet, without bullets, numbers and blanks.
Result<QStringList> parseNameList(const QString &text);

} // namespace goodcard
