#include "ui/window/HelpPages.h"
namespace goodcard {
QList<QAction *> addHelpActions(Desk &)
{
    return {};
}
} // namespace goodcard
