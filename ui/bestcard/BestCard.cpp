#include "ui/bestcard/BestCard.h"

#include <QWidget>

namespace goodcard {

QWidget *makeBestCardPage(Desk &, const std::shared_ptr<Match> &)
{
    return new QWidget;
}

} // namespace goodcard
