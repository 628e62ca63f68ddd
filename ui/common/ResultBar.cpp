#include "ui/common/ResultBar.h"

#include "ui/common/Button.h"

#include <QAction>
#include <QGridLayout>

namespace goodcard {

QWidget *makeResultBar(Desk &desk)
{
    constexpr int columns = 3;
    auto *bar = new QWidget;
    auto *grid = new QGridLayout(bar);
    grid->setContentsMargins({});
    const QList<QAction *> actions = desk.actions(Place::Result);
    for (int index = 0; index < actions.size(); ++index) {
        auto *button = new Button(actions[index]);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        grid->addWidget(index == 0 ? button->makePrimary() : button, index / columns, index % columns);
    }
    return bar;
}

} // namespace goodcard
