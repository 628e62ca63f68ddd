#include "ui/records/Records.h"

#include <QWidget>

namespace goodcard {

void installRecords(Desk &)
{
}
void openMatchFile(Desk &, const QString &)
{
}

} // namespace goodcard
