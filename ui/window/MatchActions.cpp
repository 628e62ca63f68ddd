#include "ui/window/MatchActions.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"
#include "ui/setup/Rematch.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace goodcard {

namespace {

void askToRename(Desk &desk)
{
    const std::shared_ptr<Match> &match = desk.match();
    const QStringList names = namesOf(match->publicView());
    auto *dialog =
        new FormDialog(desk.window(), Text::tr("Rename a player"),
                       Text::tr("They keep their scores and their place in the hall of fame."), Text::tr("&Rename"));
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&Player"), names, QList<bool>(names.size(), true));
    QLineEdit *name = dialog->add("name", Text::tr("New &name"), new QLineEdit);
    const auto fill = [=] { name->setText(match->summary().players.value(player->currentData().toInt())); };
    fill();
    QObject::connect(player, &QComboBox::currentIndexChanged, name, fill);
    dialog->ask([=] { return match->submit(Rename{player->currentData().toInt(), name->text()}); });
}

void askToJoin(Desk &desk)
{
    auto *dialog =
        new FormDialog(desk.window(), Text::tr("Add a player"), Text::tr("They start from zero."), Text::tr("&Add"));
    const QLineEdit *name = dialog->add("name", Text::tr("&Name"), new QLineEdit);
    dialog->ask([name, match = desk.match()] { return match->submit(Join{name->text()}); });
}

void askToAdjust(Desk &desk)
{
    const std::shared_ptr<Match> &match = desk.match();
    const PublicView &view = match->publicView();
    auto *dialog = new FormDialog(desk.window(), Text::tr("Adjust a score"),
                                  Text::tr("Overrule a score, or carry one over from paper. Undo takes it back."),
                                  Text::tr("&Adjust"));
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&Player"), namesOf(view), seatedOf(view));
    QSpinBox *score = dialog->add("score", Text::tr("New &score"), new QSpinBox);
    if (const auto *goodBoy = std::get_if<goodboy::PublicView>(&view))
        score->setRange(0, goodBoy->rules.marksToLose);
    else
        score->setRange(-9999, 9999);
    const auto present = [=] { return standingsOf(match->publicView()).value(player->currentData().toInt()).score; };
    score->setValue(present());
    QObject::connect(player, &QComboBox::currentIndexChanged, score, [=] { score->setValue(present()); });
    dialog->ask([=] {
        const int by = score->value() - present();
        return by == 0 ? Result<void>() : match->submit(Adjust{player->currentData().toInt(), by});
    });
}

/// Keeps an action enabled for as long as the desk's match allows it.
void enableWhile(Desk &desk, QAction *action, bool (*allows)(const PublicView &))
{
    const auto refresh = [&desk, action, allows] {
        action->setEnabled(desk.match() && allows(desk.match()->publicView()));
    };
    refresh();
    QObject::connect(&desk, &Desk::matchChanged, action, refresh);
    QObject::connect(&desk, &Desk::publicViewChanged, action, refresh);
}

} // namespace

void addMatchActions(Desk &desk)
{
    const auto add = [&desk](const char *name, const QString &text, const QKeySequence &key,
                             bool (*allows)(const PublicView &), const std::function<void(Desk &)> &act,
                             const QList<Place> &places = {Place::MatchMenu}) {
        QAction *action = desk.addAction(name, text, key, places);
        enableWhile(desk, action, allows);
        QObject::connect(action, &QAction::triggered, &desk, [&desk, act] { act(desk); });
    };
    constexpr auto always = [](const PublicView &) { return true; };
    add(
        "undo", Text::tr("&Undo"), Qt::CTRL | Qt::Key_Z,
        [](const PublicView &view) { return !stepsOf(view).undo.isEmpty(); },
        [](Desk &at) { at.check(at.match()->submit(Undo())); });
    add(
        "redo", Text::tr("&Redo"), Qt::CTRL | Qt::Key_Y,
        [](const PublicView &view) { return !stepsOf(view).redo.isEmpty(); },
        [](Desk &at) { at.check(at.match()->submit(Redo())); });
    add("rename", Text::tr("Re&name a player…"), Qt::Key_F2, always, askToRename);
    add(
        "join", Text::tr("&Add a player…"), Qt::CTRL | Qt::Key_J, [](const PublicView &view) { return !isOver(view); },
        askToJoin);
    add(
        "adjust", Text::tr("Adjust a &score…"), Qt::CTRL | Qt::Key_T,
        [](const PublicView &view) { return !standingsOf(view).isEmpty(); }, askToAdjust);
    add("rematch", Text::tr("Re&match"), Qt::CTRL | Qt::Key_R, isOver,
        [](Desk &at) { at.check(startRematch(at, *at.match())); }, {Place::MatchMenu, Place::Result});
    add("delete", Text::tr("&Delete this match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete, always,
        [](Desk &at) { askToDelete(at, at.match()->id(), at.match()->kind(), namesOf(at.match()->publicView())); });
}

void askToDelete(Desk &desk, const QString &id, GameKind game, const QStringList &names)
{
    auto *dialog = new FormDialog(desk.window(), Text::tr("Delete this match?"),
                                  Text::tr("The match of %1 with %2 will be gone for good, also from the hall of fame.")
                                      .arg(words::isolated(gameTitle(game)), words::nameList(names)),
                                  Text::tr("&Delete"));
    dialog->findChild<QWidget *>("cancel")->setFocus();
    dialog->ask([&desk, id] { return desk.library().remove(id); });
}

} // namespace goodcard
