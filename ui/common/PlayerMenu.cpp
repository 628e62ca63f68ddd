#include "ui/common/PlayerMenu.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Lines.h"
#include "ui/common/StandingsModel.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace goodcard {

namespace {

/// Short enough for a title.
QString shortName(const Table &table, Seat seat)
{
    return isolated(art::elided(scaledFont(Face::Body, 1), namesOf(table.state().view).value(seat), em(12)));
}

void askToRename(QWidget *window, Table &table, Seat seat)
{
    auto *dialog =
        new FormDialog(window, WindowText::tr("Rename %1").arg(shortName(table, seat)),
                       WindowText::tr("The seat keeps its score. If it has the wrong person, enter who it really "
                                      "is, even if the name is the same."),
                       WindowText::tr("&Rename"));
    // As it was typed, without a namesake's number.
    QLineEdit *name =
        dialog->add("name", WindowText::tr("New &name"), new QLineEdit(table.summary().players.value(seat)));
    name->selectAll();
    dialog->ask([name, seat, &table] { return table.rename(seat, name->text()); });
}

void askForScore(QWidget *window, Table &table, Seat seat)
{
    auto *dialog = new FormDialog(window, WindowText::tr("The score of %1").arg(shortName(table, seat)),
                                  WindowText::tr("Overrule a score, or carry one over from paper. Undo takes it back."),
                                  Text::tr("&Save"));
    const auto present = [seat, &table] { return standingsOf(table.state().view).value(seat).score; };
    QSpinBox *score = dialog->add("score", WindowText::tr("New &score"), new QSpinBox);
    if (const goodboy::PublicView *goodBoy = table.state().goodBoy())
        score->setRange(0, goodBoy->rules.marksToLose);
    else
        score->setRange(present() - maxAdjustment, present() + maxAdjustment);
    score->setValue(present());
    score->selectAll();
    dialog->ask([=, &table] {
        const int by = score->value() - present();
        return by == 0 ? Attempt() : table.attempt(Adjust{seat, by});
    });
}

QString whatLeavingMeans(const TableState &state)
{
    if (const bestcard::PublicView *view = state.bestCard()) {
        return view->seated.count(true) > bestcard::minPlayers
            ? WindowText::tr("they cannot win while they are away. their score is kept, in case they come back.")
            : WindowText::tr("best card! is made for five or more. it goes on with as few as three, but less well.");
    }
    return state.goodBoy()->rules.hidesCard()
        ? WindowText::tr(
              "A leaver cannot win. Before going, they have a private word with one player, who gets the card "
              "if they had it. Nobody else learns whether they did.")
        : WindowText::tr("A leaver cannot win. If they have the card, it passes on with no X.");
}

void askToRemove(QWidget *window, Table &table, Seat seat)
{
    auto *dialog = new FormDialog(window, WindowText::tr("Remove %1?").arg(shortName(table, seat)),
                                  whatLeavingMeans(table.state()), WindowText::tr("&Remove"));
    const goodboy::PublicView *view = table.state().goodBoy();
    if (!view) {
        dialog->ask([seat, &table] { return table.leave(seat); });
        return;
    }

    QList<bool> others = view->seated;
    others[seat] = false;
    const QComboBox *confidant = dialog->addPlayers("confidant",
                                                    view->rules.hidesCard() ? WindowText::tr("Has a &word with")
                                                                            : WindowText::tr("The &card would go to"),
                                                    view->names, others);
    dialog->ask([=, &table] { return table.attempt(Leave{seat, confidant->currentData().toInt()}); });
}

void sitOut(QWidget *, Table &table, Seat seat)
{
    table.check(table.queue().setSittingOut(table.state().sittingOutNext + QList{seat}));
}

void sitIn(QWidget *, Table &table, Seat seat)
{
    QList<Seat> others = table.state().sittingOutNext;
    others.removeAll(seat);
    table.check(table.queue().setSittingOut(others));
}

void bringBack(QWidget *, Table &table, Seat seat)
{
    table.play(Join{namesOf(table.state().view).at(seat)});
}

void handOver(QWidget *, Table &table, Seat seat)
{
    table.play(goodboy::HandOver{seat});
}

} // namespace

void fillPlayerMenu(QMenu *menu, Table &table, Seat seat)
{
    // The window, since a tile may be gone by the time that an item is chosen.
    QWidget *window = menu->parentWidget();
    while (window->parentWidget())
        window = window->parentWidget();
    const auto add = [&](const char *name, const QString &text, void (*act)(QWidget *, Table &, Seat)) {
        menu->addAction(text, &table, [=, &table] { act(window, table, seat); })->setObjectName(name);
    };

    const TableState &state = table.state();
    const bool isSeated = seatedOf(state.view).value(seat);
    if (state.bestCard() && isSeated && state.allows(Action::ChangeRules)) {
        if (state.sittingOutNext.contains(seat))
            add("sitIn", WindowText::tr("&Play again from the next round"), sitIn);
        else
            add("sitOut", WindowText::tr("Sit &out from the next round"), sitOut);
    }
    if (!isSeated && state.allows(Action::Join))
        add("rejoin", WindowText::tr("&Bring them back"), bringBack);
    if (state.allows(Action::HandOver) && standingRows(table).value(seat).pickable)
        add("handOver", WindowText::tr("&Give them the card, with no X"), handOver);
    if (state.allows(Action::Rename))
        add("rename", WindowText::tr("Re&name…"), askToRename);
    if (isSeated && state.allows(Action::Adjust))
        add("adjust", WindowText::tr("Set the &score…"), askForScore);
    if (isSeated && state.allows(Action::Leave))
        add("leave", WindowText::tr("&Remove from the match…"), askToRemove);
}

void showPlayerMenu(QWidget *widget, QPoint at, Table &table, Seat seat)
{
    auto *menu = new QMenu(widget->window());
    menu->setObjectName("playerMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(namesOf(table.state().view).value(seat));
    menu->addSection(words::escapeMnemonics(shortName(table, seat)));
    fillPlayerMenu(menu, table, seat);
    menu->popup(widget->mapToGlobal(at));
}

} // namespace goodcard
