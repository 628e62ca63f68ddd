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
    QComboBox *green =
        view.rules.bestColour ? dialog->addPlayers("green", Text::tr("who had &green"), {}, {}) : nullptr;
    QCheckBox *voided = dialog->add("void", {}, new QCheckBox(Text::tr("&void this round")));
    which->setRange(1, int(view.rounds.size()));
    which->setValue(number);

    const auto fill = [=] {
        const RoundView &round = view.rounds[which->value() - 1];
        QList<Choice> verdicts{Choice::giveUp()};
        if (green) {
            verdicts.append(Choice::noVote());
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

} // namespace goodcard::bestcard
