#pragma once

#include "ui/projector/scenes/Props.h"

namespace goodcard::show {

/// The scores of best card! by round. Each player's line runs on to their name, so no colour has to be matched.
void addChart(Scene &scene, QRectF room, const bestcard::PublicView &view, const When &start, bool withLastPoints);

} // namespace goodcard::show
