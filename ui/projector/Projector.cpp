#include "ui/projector/Projector.h"

#include <QWidget>

namespace goodcard {

void installProjector(Desk &)
{
}

} // namespace goodcard
