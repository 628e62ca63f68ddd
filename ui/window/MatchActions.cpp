#include "ui/window/Actions.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Lines.h"
#include "ui/common/PlayerMenu.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"
#include "ui/window/WhoDialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace goodcard {

namespace {

void askToJoin(QWidget *parent, Table &table)
{
    const QString text = table.state().round() ? WindowText::tr("They start from zero, in the next round.")
                                               : WindowText::tr("They start from zero.");
    auto *dialog = new FormDialog(parent, WindowText::tr("Add a player"), text, WindowText::tr("&Add"));
    const QLineEdit *name = dialog->add("name", Text::tr("&Name"), new QLineEdit);
    auto *question = dialog->findChild<QLabel *>("question");
    QObject::connect(name, &QLineEdit::textChanged, question, [question, text, &table](const QString &typed) {
        const std::optional<Seat> leaver = table.leaverNamed(typed);
        question->setText(
            leaver ? WindowText::tr("%1 comes back to the same seat and score.").arg(table.nameOf(*leaver)) : text);
    });
    dialog->ask([name, &table] { return table.attempt(Join{name->text()}); });
}

/// The keyboard's way to the menus that the players' tiles open.
void addPlayersMenu(Desk &desk, Room &room)
{
    auto *menu = new QMenu(desk.window());
    menu->setObjectName("playersMenu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &room] {
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        const QStringList names = namesOf(room.table()->state().view);
        for (Seat seat = 0; seat < names.size(); ++seat) {
            const QString name = words::escapeMnemonics(isolated(art::elided(menu->font(), names[seat], em(14))));
            const QString number = (seat < 9 ? "&" : "") + QString::number(seat + 1);
            fillPlayerMenu(menu->addMenu(number + "  " + name), *room.table(), seat);
        }
    });
    QAction *players =
        desk.addAction("players", WindowText::tr("&Players"), Qt::Key_F2, {Place::MatchMenu}, [menu, &desk] {
            menu->popup(desk.window()->mapToGlobal(QPoint(desk.window()->width() / 3, desk.window()->height() / 4)));
        });
    enableWhile(room, Action::Rename, players)->setMenu(menu);
}

} // namespace

void addMatchActions(Desk &desk, Room &room, Library &library)
{
    const auto add = [&](Action allowed, const char *name, const QString &text, const QKeySequence &key,
                         const std::function<void(QWidget *, Table &)> &act,
                         const QList<Place> &places = {Place::MatchMenu}) {
        enableWhile(room, allowed, desk.addAction(name, text, key, places, [&desk, &room, act] {
            act(desk.window(), *room.table());
        }));
    };
    add(Action::Undo, "undo", WindowText::tr("&Undo"), Qt::CTRL | Qt::Key_Z,
        [](QWidget *, Table &table) { table.play(Undo()); });
    add(Action::Redo, "redo", WindowText::tr("&Redo"), Qt::CTRL | Qt::Key_Y,
        [](QWidget *, Table &table) { table.play(Redo()); });
    desk.startGroup(Place::MatchMenu);
    addPlayersMenu(desk, room);
    // Queued, so that whatever took the name has closed by then.
    QObject::connect(
        &room, &Room::renamed, &desk,
        [&](Seat seat, const QString &id, const QString &name) { askWhoItIs(desk, room, library, seat, {id, name}); },
        Qt::QueuedConnection);
    add(Action::Join, "join", WindowText::tr("&Add a player…"), Qt::CTRL | Qt::Key_J, askToJoin);
    add(Action::UseResult, "rematch", WindowText::tr("Re&match"), Qt::CTRL | Qt::Key_R,
        [&](QWidget *, Table &) { desk.check(room.startRematch()); }, {Place::Result});
    add(Action::Manage, "delete", WindowText::tr("&Delete this match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete,
        [&](QWidget *parent, Table &table) {
            askToDelete(parent, library, table.id(), table.kind(), namesOf(table.state().view));
        },
        {});
}

void askToDelete(QWidget *parent, Library &library, const QString &id, GameKind game, const QStringList &names)
{
    auto *dialog =
        new FormDialog(parent, WindowText::tr("Delete this match?"),
                       WindowText::tr("The match of %1 with %2 will be gone for good, also from the hall of fame.")
                           .arg(isolated(gameTitle(game)), words::nameList(names)),
                       WindowText::tr("&Delete"));
    dialog->askCautiously([&library, id] { return library.remove(id); });
}

} // namespace goodcard
