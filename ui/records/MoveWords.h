#pragma once

#include "core/match/Playback.h"

namespace goodcard::words {

/// What happened at that step of a replay, in one sentence.
QString step(const Frame &frame);

} // namespace goodcard::words
