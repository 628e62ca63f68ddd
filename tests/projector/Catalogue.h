#pragma once

#include "ui/projector/Situation.h"

namespace goodcard::test {

struct Sample {
    QString name;
    show::Situation situation;
    int momentMs = 0; ///< A moment of its animation that is worth a look; 0 for none.
};

/// Every scene and its hard cases, from matches that nine `names` really play.
QList<Sample> catalogue(const QStringList &names);

} // namespace goodcard::test
