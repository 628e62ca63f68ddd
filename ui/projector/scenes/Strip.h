#pragma once

#include "ui/projector/scenes/Props.h"

// The foot of a show that covers the laptop, where the laptop's page is played.
namespace goodcard::show {

/// Where the strip begins. A row of seats makes it taller.
qreal topOfStrip(const Scene &scene, bool withSeats);
/// Whether all that the page lets the host pick can be clicked in the scene.
bool showsEveryPlace(const Scene &scene, const Situation &situation);
void addStrip(Scene &scene, const Situation &situation, bool withSeats);
/// Leaves a click its meaning only where the page has that button now.
void dropIdleButtons(Scene &scene, const Situation &situation);

} // namespace goodcard::show
