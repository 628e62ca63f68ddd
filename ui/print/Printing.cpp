#include "ui/print/Printing.h"

#include <QWidget>

namespace goodcard {

void installPrinting(Desk &)
{
}

} // namespace goodcard
