#include "ui/bestcard/Overrule.h"

#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/FormDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace goodcard::bestcard {

namespace {

/// Offers the round's places, then `more`.
void offerChoices(QComboBox *box, const QStringList &names, const RoundView &round, const QList<Choice> &more,
                  Choice chosen)
{
    const QList<Choice> choices = placesOf(round.seated) + more;
    for (const Choice choice : choices)
        box->addItem(words::choiceName(choice, names), QVariant::fromValue(choice));
    box->setCurrentIndex(int(choices.indexOf(chosen)));
}

} // namespace

void askToCorrectRound(QWidget *parent, Table &table, int number)
{
    const PublicView &view = *table.state().bestCard();
    const RoundView &round = view.rounds[number - 1];
    auto *dialog =
        new FormDialog(parent, BestCardText::tr("correct round %1").arg(number),
                       BestCardText::tr("the standings and the ending are counted again. undo takes it back."),
                       BestCardText::tr("&correct"));
    QComboBox *verdict = dialog->addPlayers("verdict", BestCardText::tr("the table &said"), {}, {});
    QList<Choice> verdicts{Choice::giveUp()};
    if (round.bestColour)
        verdicts.append(Choice::noVote());
    offerChoices(verdict, view.names, round, verdicts, round.verdict);
    QComboBox *place = dialog->addPlayers("bestCard", BestCardText::tr("the &best card was"), {}, {});
    offerChoices(place, view.names, round, {}, round.bestCard.value_or(Choice::centre()));
    QComboBox *green =
        round.bestColour ? dialog->addPlayers("green", BestCardText::tr("who had &green"), {}, {}) : nullptr;
    if (green) {
        offerChoices(green, view.names, round, {}, round.green ? Choice::player(*round.green) : Choice::centre());
        green->setItemText(green->count() - 1, BestCardText::tr("nobody"));
    }
    QCheckBox *voided = dialog->add("void", {}, new QCheckBox(BestCardText::tr("&void this round")));
    voided->setChecked(round.voided);

    dialog->ask([=, &table] {
        if (voided->isChecked())
            return table.attempt(VoidRound{number});
        const Choice hadGreen = green ? green->currentData().value<Choice>() : Choice::centre();
        return table.attempt(
            CorrectRound{number, verdict->currentData().value<Choice>(), place->currentData().value<Choice>(),
                         hadGreen.kind == Choice::Player ? std::optional(hadGreen.seat) : std::nullopt});
    });
}

void askToFinish(QWidget *parent, Table &table)
{
    if (!table.state().round()) {
        table.play(Finish());
        return;
    }
    auto *dialog = new FormDialog(parent, BestCardText::tr("finish in mid-round?"),
                                  BestCardText::tr("this round will not count, and whoever leads now wins."),
                                  BestCardText::tr("&finish"));
    dialog->ask([&table] { return table.attempt(Finish()); });
}

void askForHouseRules(QWidget *parent, Table &table)
{
    const Rules rules = table.state().rulesNext;
    auto *dialog =
        new FormDialog(parent, BestCardText::tr("house rules"),
                       BestCardText::tr("they hold from the next round. played rounds stay as they were scored."),
                       BestCardText::tr("&change"));
    QSpinBox *target = dialog->add("target", Text::tr("&points to win"), new QSpinBox);
    target->setRange(1, maxTarget);
    target->setValue(rules.target);
    target->selectAll();
    const auto addRule = [dialog](const char *name, const QString &text, bool on) {
        QCheckBox *box = dialog->add(name, {}, new QCheckBox(text));
        box->setChecked(on);
        return box;
    };
    const QCheckBox *colour = addRule("bestColour", BestCardText::tr("&best colour: green gets +3"), rules.bestColour);
    const QCheckBox *floor = addRule("floorAtZero", Text::tr("scores never fall below &zero"), rules.floorAtZero);
    const QCheckBox *playOff = addRule("playOff", Text::tr("a &tie at the top is played off"), rules.playOff);
    dialog->ask([=, &table] {
        const RuleChanges chosen{target->value(), colour->isChecked(), floor->isChecked(), playOff->isChecked()};
        const RuleChanges changes = RuleChanges::between(rules, chosen.appliedTo(rules));
        return changes == RuleChanges() ? Attempt() : table.queue().add({writeMove(SetRules{changes})});
    });
}

} // namespace goodcard::bestcard
