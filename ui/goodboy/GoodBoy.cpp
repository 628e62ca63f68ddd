#include "ui/goodboy/GoodBoy.h"

#include <QWidget>

namespace goodcard {

QWidget *makeGoodBoyPage(Desk &, const std::shared_ptr<Match> &)
{
    return new QWidget;
}
void installReminders(Desk &)
{
}

} // namespace goodcard
