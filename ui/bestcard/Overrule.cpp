#include "ui/bestcard/Overrule.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Button.h"
#include "ui/common/FormDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QShortcut>
#include <QSpinBox>

namespace goodcard::bestcard {

namespace {

/// Offers the round's places, then `more`.
void offerChoices(QComboBox *box, const QStringList &names, const RoundView &round, const QList<Choice> &more,
                  Choice chosen)
{
    const QList<Choice> choices = placesOf(round.seated) + more;
    box->clear();
    for (const Choice choice : choices)
        box->addItem(words::choiceName(choice, names), QVariant::fromValue(choice));
    box->setCurrentIndex(int(choices.indexOf(chosen)));
}

} // namespace

void askToCorrectRound(QWidget *parent, Table &table, int number)
{
    const auto view = *table.state().bestCard();
    auto *dialog = new FormDialog(parent, Text::tr("correct a round"),
                                  Text::tr("the standings and the ending are counted again. undo takes it back."),
                                  Text::tr("&correct"));
    QSpinBox *which = dialog->add("round", Text::tr("&round"), new QSpinBox);
    QComboBox *verdict = dialog->addPlayers("verdict", Text::tr("the table &said"), {}, {});
    QComboBox *place = dialog->addPlayers("bestCard", Text::tr("the &best card was"), {}, {});
    QComboBox *green = std::ranges::any_of(view.rounds, &RoundView::bestColour)
        ? dialog->addPlayers("green", Text::tr("who had &green"), {}, {})
        : nullptr;
    QCheckBox *voided = dialog->add("void", {}, new QCheckBox(Text::tr("&void this round")));
    which->setRange(1, int(view.rounds.size()));
    which->setValue(number);

    const auto fill = [=] {
        const RoundView &round = view.rounds[which->value() - 1];
        QList<Choice> verdicts{Choice::giveUp()};
        if (round.bestColour)
            verdicts.append(Choice::noVote());
        if (green) {
            green->setEnabled(round.bestColour);
            offerChoices(green, view.names, round, {}, round.green ? Choice::player(*round.green) : Choice::centre());
            green->setItemText(green->count() - 1, Text::tr("nobody"));
        }
        offerChoices(verdict, view.names, round, verdicts, round.verdict);
        offerChoices(place, view.names, round, {}, round.bestCard.value_or(Choice::centre()));
        voided->setChecked(round.voided);
    };
    fill();
    QObject::connect(which, &QSpinBox::valueChanged, dialog, fill);
    dialog->ask([=, &table] {
        if (voided->isChecked())
            return table.attempt(VoidRound{which->value()});
        const Choice hadGreen = green ? green->currentData().value<Choice>() : Choice::centre();
        return table.attempt(
            CorrectRound{which->value(), verdict->currentData().value<Choice>(), place->currentData().value<Choice>(),
                         hadGreen.kind == Choice::Player ? std::optional(hadGreen.seat) : std::nullopt});
    });
}

void askWhoLeaves(QWidget *parent, Table &table)
{
    const auto &view = *table.state().bestCard();
    const QString text = view.seated.count(true) > minPlayers
        ? Text::tr("they cannot win, and the majority follows those who stay.")
        : Text::tr("best card! is made for five or more. it goes on with as few as three, but less well.");
    auto *dialog = new FormDialog(parent, Text::tr("remove a player"), text, Text::tr("&remove"));
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&player"), view.names, view.seated);
    dialog->ask([=, &table] { return table.attempt(Leave{player->currentData().toInt()}); });
}

void askWhoSitsOut(QWidget *parent, Table &table)
{
    const auto &view = *table.state().bestCard();
    auto *dialog = new FormDialog(
        parent, Text::tr("who sits out?"),
        Text::tr(
            "from the next round, those ticked get no cards and no points. they keep their score, and can still win."),
        Text::tr("&done"));
    QMap<Seat, const QCheckBox *> boxes;
    for (const Seat seat : seatsOf(view.seated)) {
        const QString name = isolated(art::elided(dialog->font(), view.names[seat], em(16)));
        QCheckBox *box = dialog->add(QStringLiteral("seat%1").arg(seat + 1), {},
                                     new QCheckBox(QStringLiteral("%1  %2").arg(QString::number(boxes.size() + 1),
                                                                                words::escapeMnemonics(name))));
        (new QShortcut(numberKey(boxes.size()), box, box, &QCheckBox::toggle))->setAutoRepeat(false);
        box->setChecked(table.state().sittingOutNext.contains(seat));
        boxes.insert(seat, box);
    }
    dialog->ask([boxes, &table] {
        QList<Seat> ticked = boxes.keys();
        ticked.removeIf([&](Seat seat) { return !boxes.value(seat)->isChecked(); });
        return table.queue().setSittingOut(ticked);
    });
}

void askForHouseRules(QWidget *parent, Table &table)
{
    const Rules rules = table.state().rulesNext;
    auto *dialog = new FormDialog(parent, Text::tr("house rules"),
                                  Text::tr("they hold from the next round. played rounds stay as they were scored."),
                                  Text::tr("&change"));
    QSpinBox *target = dialog->add("target", Text::tr("&points to win"), new QSpinBox);
    target->setRange(1, maxTarget);
    target->setValue(rules.target);
    target->selectAll();
    const auto addRule = [dialog](const char *name, const QString &text, bool on) {
        QCheckBox *box = dialog->add(name, {}, new QCheckBox(text));
        box->setChecked(on);
        return box;
    };
    const QCheckBox *colour = addRule("bestColour", Text::tr("&best colour: green gets +3"), rules.bestColour);
    const QCheckBox *floor = addRule("floorAtZero", Text::tr("scores never fall below &zero"), rules.floorAtZero);
    const QCheckBox *playOff = addRule("playOff", Text::tr("a tie at the top is played o&ff"), rules.playOff);
    dialog->ask([=, &table] {
        const RuleChanges chosen{target->value(), colour->isChecked(), floor->isChecked(), playOff->isChecked()};
        const RuleChanges changes = RuleChanges::between(rules, chosen.appliedTo(rules));
        return changes == RuleChanges() ? Attempt() : table.queue().add({writeMove(SetRules{changes})});
    });
}

} // namespace goodcard::bestcard
