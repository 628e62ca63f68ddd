#include "ui/window/HomePage.h"

#include "ui/common/Widgets.h"
#include "ui/window/GameTile.h"
#include "ui/window/MatchList.h"

#include <QAction>
#include <QGridLayout>

namespace goodcard {

namespace {

QWidget *matchPanel(MatchList *list, const char *name, const QString &title)
{
    list->setObjectName(name);
    list->setAccessibleName(QString(title).remove('&'));
    QLabel *heading = makeHeading(title, Face::Display, 1.25);
    heading->setBuddy(list);
    return new Panel(makeColumn({heading, list}));
}

} // namespace

HomePage::HomePage(Desk &desk, Room &room, Library &library)
{
    setWindowTitle(QStringLiteral("Good Card"));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(em(), em(0.6), em(), em(0.8));
    grid->setSpacing(em(0.8));
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        auto *tile = new GameTile(game, numberKey(int(game)));
        connect(tile, &GameTile::clicked, this, [this, game] { emit gameChosen(game); });
        grid->addWidget(tile, 0, int(game));
        grid->setColumnStretch(int(game), 1);
    }
    grid->addWidget(matchPanel(new MatchList(desk, room, library, Archive::Running,
                                             tr("Nothing is being played. Pick a game above.")),
                               "running", tr("In &progress")),
                    1, 0);
    grid->addWidget(
        matchPanel(new MatchList(desk, room, library, Archive::Finished, tr("Winners will be remembered here.")),
                   "finished", tr("Finishe&d")),
        1, 1);
    grid->setRowStretch(1, 1);

    QBoxLayout *more = makeRow({});
    const QList<QAction *> actions = desk.actions(Place::Home);
    for (QAction *action : actions) {
        // The header shows its own on every page.
        if (!desk.actions(Place::Header).contains(action))
            more->addWidget(new Button(action));
    }
    more->addStretch(1);
    grid->addLayout(more, 2, 0, 1, 2);
}

} // namespace goodcard
