#include "ui/window/Actions.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/RosterModel.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace goodcard {

namespace {

void askToRename(QWidget *parent, Table &table)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Rename a player"),
                       Text::tr("They keep their scores and their place in the hall of fame."), Text::tr("&Rename"));
    auto *roster = new RosterModel(table, dialog);
    QComboBox *player = dialog->addPlayers("player", Text::tr("&Player"), {}, {});
    player->setModel(roster);
    QLineEdit *name = dialog->add("name", Text::tr("New &name"), new QLineEdit);
    const auto fill = [=] { name->setText(player->currentData(Qt::EditRole).toString()); };
    fill();
    QObject::connect(player, &QComboBox::currentIndexChanged, name, fill);
    dialog->ask([=] { return roster->rename(player->currentIndex(), name->text()); });
}

void askToJoin(QWidget *parent, Table &table)
{
    const QString text = table.state().round() ? Text::tr("They start from zero, in the next round.")
                                               : Text::tr("They start from zero.");
    auto *dialog = new FormDialog(parent, Text::tr("Add a player"), text, Text::tr("&Add"));
    const QLineEdit *name = dialog->add("name", Text::tr("&Name"), new QLineEdit);
    dialog->ask([name, &table] { return table.attempt(Join{name->text()}); });
}

void askToAdjust(QWidget *parent, Table &table)
{
    const PublicView &view = table.state().view;
    auto *dialog = new FormDialog(parent, Text::tr("Adjust a score"),
                                  Text::tr("Overrule a score, or carry one over from paper. Undo takes it back."),
                                  Text::tr("&Adjust"));
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&Player"), namesOf(view), seatedOf(view));
    QSpinBox *score = dialog->add("score", Text::tr("New &score"), new QSpinBox);
    const auto present = [=, &table] {
        return standingsOf(table.state().view).value(player->currentData().toInt()).score;
    };
    const auto fill = [=, &table] {
        if (const goodboy::PublicView *goodBoy = table.state().goodBoy())
            score->setRange(0, goodBoy->rules.marksToLose);
        else
            score->setRange(present() - maxAdjustment, present() + maxAdjustment);
        score->setValue(present());
    };
    fill();
    QObject::connect(player, &QComboBox::currentIndexChanged, score, fill);
    dialog->ask([=, &table] {
        const int by = score->value() - present();
        return by == 0 ? Attempt() : table.attempt(Adjust{player->currentData().toInt(), by});
    });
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
    add(Action::Undo, "undo", Text::tr("&Undo"), Qt::CTRL | Qt::Key_Z,
        [](QWidget *, Table &table) { table.play(Undo()); });
    add(Action::Redo, "redo", Text::tr("&Redo"), Qt::CTRL | Qt::Key_Y,
        [](QWidget *, Table &table) { table.play(Redo()); });
    add(Action::Rename, "rename", Text::tr("Re&name a player…"), Qt::Key_F2, askToRename);
    add(Action::Join, "join", Text::tr("&Add a player…"), Qt::CTRL | Qt::Key_J, askToJoin);
    add(Action::Adjust, "adjust", Text::tr("Adjust a &score…"), Qt::CTRL | Qt::Key_T, askToAdjust);
    add(Action::UseResult, "rematch", Text::tr("Re&match"), Qt::CTRL | Qt::Key_R,
        [&](QWidget *, Table &) { desk.check(room.startRematch()); }, {Place::MatchMenu, Place::Result});
    add(Action::Manage, "delete", Text::tr("&Delete this match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete,
        [&](QWidget *parent, Table &table) {
            askToDelete(parent, library, table.id(), table.kind(), namesOf(table.state().view));
        });
}

void askToDelete(QWidget *parent, Library &library, const QString &id, GameKind game, const QStringList &names)
{
    auto *dialog = new FormDialog(parent, Text::tr("Delete this match?"),
                                  Text::tr("The match of %1 with %2 will be gone for good, also from the hall of fame.")
                                      .arg(isolated(gameTitle(game)), words::nameList(names)),
                                  Text::tr("&Delete"));
    dialog->askCautiously([&library, id] { return library.remove(id); });
}

} // namespace goodcard
