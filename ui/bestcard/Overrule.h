#pragma once

#include "ui/common/Desk.h"

// The host's corrections that need a question first.
namespace goodcard::bestcard {

/// Rewrites or voids a played round, starting at the one with that number.
void askToCorrectRound(Desk &desk, const std::shared_ptr<Match> &match, int number);
void askWhoLeaves(Desk &desk, const std::shared_ptr<Match> &match);

} // namespace goodcard::bestcard
