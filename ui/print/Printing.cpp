#include "ui/print/Printing.h"

#include "core/common/Text.h"
#include "ui/print/PrintPage.h"

#include <QAction>

namespace goodcard {

void installPrinting(Desk &desk)
{
    QAction *action = desk.addAction("print", Text::tr("&Print score sheets and kits…"), Qt::CTRL | Qt::Key_P,
                                     {Place::FileMenu, Place::Home, Place::Result});
    action->setIconText(Text::tr("Print"));
    QObject::connect(action, &QAction::triggered, &desk, [&desk] { desk.showPage(new printing::PrintPage(desk)); });
}

} // namespace goodcard
