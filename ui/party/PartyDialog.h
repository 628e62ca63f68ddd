#pragma once

#include "core/match/Library.h"
#include "core/stats/Party.h"

class QWidget;

namespace goodcard {

/// Asks for a party's name and ends, and keeps it. `kept` is not called if the user cancels.
void askAboutParty(QWidget *parent, Library &library, const Party &party,
                   const std::function<void(const Party &)> &kept);

} // namespace goodcard
