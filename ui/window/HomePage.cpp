#include "ui/window/HomePage.h"

#include "ui/common/Keys.h"
#include "ui/common/Widgets.h"
#include "ui/platform/ScreenReader.h"
#include "ui/window/GameTile.h"
#include "ui/window/MatchList.h"
#include "ui/window/PutAwayButton.h"

#include <QAction>
#include <QGridLayout>

namespace goodcard {

namespace {

QWidget *matchPanel(MatchList *list, const char *name, const QString &title)
{
    list->setObjectName(name);
    list->setAccessibleName(QString(title).remove('&'));
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It takes what height is left.
    list->setMinimumHeight(em(4));
    QLabel *heading = makeHeading(title, Face::Display, 1.25);
    heading->setBuddy(list);
    QBoxLayout *column = makeColumn({heading, list});
    column->setStretch(1, 1);
    return new Panel(column);
}

/// For someone who has never played.
QWidget *invitationToTry(const QList<QAction *> &practices)
{
    QBoxLayout *words =
        makeColumn({makeHeading(HomePage::tr("New here? Try it alone, in two minutes."), Face::Display, 1.25),
                    makeNote(HomePage::tr("You need no cards and no friends yet, and nothing is stored."))});
    QBoxLayout *row = makeRow({});
    row->addLayout(words, 1);
    for (QAction *action : practices) {
        auto *button = new Button(action->objectName() + "Button", withoutAltKey(action->iconText()),
                                  action == practices.first() ? QKeySequence() : Qt::Key_W);
        QObject::connect(button, &Button::clicked, action, &QAction::trigger);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        row->addWidget(action == practices.first() ? button->makePrimary() : button);
    }
    return new Panel(row);
}

} // namespace

HomePage::HomePage(Desk &desk, Room &room, Library &library)
{
    setWindowTitle(QStringLiteral("Good Card"));
    QBoxLayout *page = makeColumn({});
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    page->setSpacing(em(0.8));
    setLayout(page);
    auto *running =
        new MatchList(desk, room, library, Archive::Running, tr("Nothing is being played. Pick a game above."));
    auto *finished = new MatchList(desk, room, library, Archive::Finished, tr("Winners will be remembered here."));
    const auto isNew = [=] { return running->model()->rowCount() + finished->model()->rowCount() == 0; };
    if (isNew()) {
        QWidget *invitation = invitationToTry(desk.actions(Place::Practice));
        invitation->setObjectName("invitation");
        page->addWidget(invitation);
        connect(&library, &Library::listChanged, invitation, [=] { invitation->setVisible(isNew()); });
    }
    auto *grid = new QGridLayout;
    page->addLayout(grid, 1);
    grid->setSpacing(em(0.8));
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        auto *tile = new GameTile(game, numberKey(int(game)));
        connect(tile, &GameTile::clicked, this, [this, game] { emit gameChosen(game); });
        grid->addWidget(tile, 0, int(game));
        grid->setColumnStretch(int(game), 1);
    }
    QWidget *inProgress = matchPanel(running, "running", tr("In &progress"));
    inProgress->layout()->addWidget(new PutAwayButton(desk, library, room.clock(), inProgress));
    grid->addWidget(inProgress, 1, 0);
    grid->addWidget(matchPanel(finished, "finished", tr("Finishe&d")), 1, 1);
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
    desktop::announce(this, spoken(keyHints(this)));
}

} // namespace goodcard
