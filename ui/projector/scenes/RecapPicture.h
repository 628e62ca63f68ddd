#pragma once

#include "core/stats/Recap.h"
#include "ui/projector/Scene.h"

#include <QImage>

namespace goodcard::show {

/// A party on one upright screen, for the group's chat. It must have a match.
Scene recapScene(const Recap &recap);
QImage recapPicture(const Recap &recap);

} // namespace goodcard::show
