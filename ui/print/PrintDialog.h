#pragma once

#include "ui/common/Desk.h"
#include "ui/print/Document.h"

namespace goodcard::printing {

/// Opens the system's print dialog, and prints what `make` gives for the paper that is chosen there.
/// Nothing else in the program talks to a printer or a print server.
void askToPrint(Desk &desk, Paper paper, const std::function<Document(Paper)> &make);

} // namespace goodcard::printing
