#pragma once

#include "core/match/Game.h"

#include <QLocale>

namespace goodcard {

enum class Separator : char { Comma = ',', Semicolon = ';' };

/// A match's scores for a spreadsheet: UTF-8 with a byte-order mark, and a header that is the same in every language.
/// It shows a secret card, so ask the user first if the game `holdsSecrets`.
QByteArray writeCsv(const Game &game, Separator separator);
/// What a spreadsheet expects there: semicolons where the comma is the decimal sign.
Separator usualSeparator(const QLocale &locale);

} // namespace goodcard
