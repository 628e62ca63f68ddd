#pragma once

#include "core/common/Dice.h"
#include "core/match/Views.h"

#include <QJsonObject>

namespace goodcard::test {

goodboy::Setup randomGoodBoy(Dice &dice, const QDateTime &start);
bestcard::Setup randomBestCard(Dice &dice, const QDateTime &start);

/// Any move of that game, chosen from public knowledge alone. Most are allowed, and some are not.
QJsonObject randomMove(const PublicView &view, Dice &dice);

} // namespace goodcard::test
