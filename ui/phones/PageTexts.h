#pragma once

#include "core/match/Views.h"

#include <QJsonArray>
#include <QJsonObject>

namespace goodcard::phones {

/// What the page says by itself, also while the laptop is out of reach. Sentences about a match come with its view.
QJsonObject pageTexts();
QString noScriptText();
/// By those rules or, without them, as the game is written.
QJsonArray lessonSteps(GameKind game, const std::optional<Setup> &rules = {});

} // namespace goodcard::phones
