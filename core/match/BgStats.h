#pragma once

#include "core/match/Match.h"

namespace goodcard {

/// The link that hands a finished match to the BG Stats app. `now` dates a match whose log has no times.
QString bgStatsLink(const Match &match, const QDateTime &now);

} // namespace goodcard
