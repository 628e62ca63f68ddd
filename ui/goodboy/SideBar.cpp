#include "ui/goodboy/SideBar.h"

#include "ui/goodboy/ClockPanel.h"
#include "ui/goodboy/CommandList.h"
#include "ui/goodboy/Parts.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

SideBar::SideBar(const Table &table, const HostActions &actions, const QList<QWidget *> &extra)
{
    setFixedWidth(em(22));
    auto *clock = new ClockPanel(table);
    auto *commands = new CommandList;
    // Where the card is hidden, the commands are what people come to read.
    commands->setFont(scaledFont(Face::Display, table.view().card ? 1.2 : 1.7));
    QBoxLayout *commandBox = makeColumn({commands, makeNote(tr("Requests made for safety never count."))});
    commandBox->insertLayout(0, makePanelTitle(tr("Commands"), actions.commands));
    QBoxLayout *column = makeColumn({new Panel(makeColumn({clock, makeButton(actions.deadline)}))});
    column->addWidget(new Panel(commandBox), 1);
    for (QWidget *widget : extra)
        column->addWidget(widget, qobject_cast<Panel *>(widget) ? 1 : 0);
    QBoxLayout *ending = makeColumn({});
    column->addLayout(ending);
    setLayout(column);

    const auto showCommands = [=] { commands->setCommands(table.view().commands); };
    const auto showEnding = [=] {
        clearLayout(ending);
        Button *button = makeButton(table.view().rules.paper ? actions.totals : actions.finish);
        ending->addWidget(table.isTimeUp() ? button->makePrimary() : button);
    };
    showCommands();
    showEnding();
    connect(table.match.get(), &Match::publicViewChanged, this, showCommands);
    connect(clock, &ClockPanel::timeUpChanged, this, showEnding);
    connect(clock, &ClockPanel::timeUpChanged, this, &SideBar::timeUpChanged);
}

QLayout *SideBar::beside(QLayout *play)
{
    QBoxLayout *row = makeRow({this});
    row->insertLayout(0, play, 1);
    row->setSpacing(em(0.8));
    return row;
}

QBoxLayout *makePanelTitle(const QString &title, QAction *edit)
{
    QBoxLayout *row = makeRow({makeHeading(title, Face::Display, 1.2), makeButton(edit)});
    row->setStretch(0, 1);
    return row;
}

} // namespace goodcard::goodboy
