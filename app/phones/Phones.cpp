#include "app/phones/Phones.h"

#include <QWidget>

namespace goodcard {

void installPhones(Desk &)
{
}
Result<void> startPhones(Desk &, const QString &)
{
    return {};
}

} // namespace goodcard
