#pragma once

#include "core/stats/Recap.h"
#include "ui/print/Document.h"

// Both need a party that has a match.
namespace goodcard::printing {

/// Always one page.
Document recapSheet(const Recap &recap, Paper paper);
/// A page for each champion, and for each player of each award.
Document certificates(const Recap &recap, Paper paper);

} // namespace goodcard::printing
