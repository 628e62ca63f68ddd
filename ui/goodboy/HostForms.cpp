#include "ui/goodboy/Forms.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/StandingsModel.h"
#include "ui/common/Words.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/TimeField.h"
#include "ui/privacy/PinField.h"
#include "ui/privacy/ResetDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace goodcard::goodboy {

namespace {

/// A column of the paper card, with a box for each seat.
QList<QSpinBox *> addTotalsColumn(QGridLayout *grid, const QString &name, const QString &title, int maximum,
                                  const QStringList &names, const QList<int> &values)
{
    const int column = grid->columnCount();
    grid->addWidget(makeNote(title), 0, column);
    QList<QSpinBox *> boxes;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        auto *box = new QSpinBox;
        box->setObjectName(name + QString::number(seat + 1));
        //: A column of the paper card, then a player's name.
        box->setAccessibleName(Text::tr("%1 of %2").arg(title, words::isolated(names[seat])));
        box->setRange(0, maximum);
        box->setValue(values.value(seat));
        box->setMinimumWidth(em(5));
        grid->addWidget(box, seat + 1, column);
        boxes.append(box);
    }
    return boxes;
}

QList<int> valuesOf(const QList<QSpinBox *> &boxes)
{
    QList<int> values;
    for (const QSpinBox *box : boxes)
        values.append(box->value());
    return values;
}

/// Adds the fields for those who ask to end the match, if it takes two, and returns the check of them.
std::function<Attempt()> askWhoEndsIt(FormDialog *dialog, Table &table)
{
    if (!table.state().resultTakesTwo())
        return [] { return Attempt(); };
    dialog->add("takesTwo", {}, makeText(Text::tr("Time is not up, so it takes two players to end the match.")));
    return [&table, witnesses = addWitnesses(dialog, table, viewOf(table).seated)] {
        return table.locks().checkTwo(witnesses());
    };
}

/// A seat that nobody has locked, or that two others have reset, needs no PIN.
Attempt checkLeaver(Table &table, Seat seat, const QString &pin)
{
    SeatLocks locks = table.locks();
    if (viewOf(table).rules.onHonour || (!locks.hasPin(seat) && !locks.hasPhone(seat)))
        return {};
    if (pin.isEmpty() || !locks.hasPin(seat))
        return {Refusal::NeedsPinOrReset, namesOf(table.state().view).value(seat)};
    return locks.checkPin(seat, pin);
}

} // namespace

void askToFinish(QWidget *parent, Table &table)
{
    if (!viewOf(table).rules.secret) {
        table.play(Finish());
        return;
    }
    auto *dialog = new FormDialog(parent, Text::tr("Show everyone the result?"),
                                  Text::tr("This ends the match for good and opens the card to the whole table. "
                                           "Has everyone made their entries?"),
                                  Text::tr("&Show the result"));
    const auto checkWho = askWhoEndsIt(dialog, table);
    dialog->askCautiously([=, &table] { return checkWho().then([&] { return table.attempt(Finish()); }); });
}

void askForTotals(QWidget *parent, Table &table)
{
    const PublicView &view = viewOf(table);
    const QString text = table.holdsSecrets()
        ? Text::tr("These totals replace every entry, end the match for good and are shown to the whole table.")
        : Text::tr("These totals end the match, in place of whatever the app had.");
    auto *dialog = new FormDialog(parent, Text::tr("The totals on the paper card"), text, Text::tr("&Show the result"));
    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    QList<int> known;
    for (Seat seat = 0; seat < view.names.size(); ++seat) {
        grid->addWidget(makeText(view.names[seat]), seat + 1, 0);
        known.append(view.card ? view.card->standings[seat].score : 0);
    }
    grid->setColumnStretch(0, 1);
    const auto marks = addTotalsColumn(grid, "marks", Text::tr("X’s"), view.rules.marksToLose, view.names, known);
    QList<QSpinBox *> catches;
    if (view.rules.catchesBreakTies) {
        catches = addTotalsColumn(grid, "catches", Text::tr("Catches"), maxPlayers * maxMarksToLose, view.names,
                                  view.card ? view.card->catches : QList<int>());
    }
    auto *scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedHeight(std::min(sheet->sizeHint().height(),
                                      parent->window()->height() * (table.state().resultTakesTwo() ? 3 : 8) / 12));
    dialog->add("totalsSheet", {}, scroller);
    const auto checkWho = askWhoEndsIt(dialog, table);
    marks.first()->setFocus();
    marks.first()->selectAll();
    dialog->ask([=, &table] {
        return checkWho().then([&] { return table.attempt(Totals{valuesOf(marks), valuesOf(catches)}); });
    });
}

void askToLeave(QWidget *parent, Table &table)
{
    const PublicView &view = viewOf(table);
    const QString text = view.rules.secret
        ? Text::tr("A leaver cannot win. Before going, they have a private word with one player, who gets the card "
                   "if they had it. Nobody else learns whether they did.")
        : Text::tr("A leaver cannot win. If they have the card, it passes on with no X.");
    auto *dialog = new FormDialog(parent, Text::tr("Remove a player"), text, Text::tr("&Remove"));
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&Player"), view.names, view.seated);
    const auto leaver = [player] { return player->currentData().toInt(); };
    if (view.rules.paper) {
        dialog->ask([=, &table] { return table.attempt(Leave{leaver()}); });
        return;
    }

    QComboBox *confidant = dialog->addPlayers(
        "confidant", view.rules.secret ? Text::tr("Has a &word with") : Text::tr("The &card would go to"), view.names,
        view.seated);
    const auto avoidLeaver = [=] {
        if (confidant->currentIndex() == player->currentIndex())
            confidant->setCurrentIndex((player->currentIndex() + 1) % confidant->count());
    };
    avoidLeaver();
    QObject::connect(player, &QComboBox::currentIndexChanged, confidant, avoidLeaver);
    PinField *pin = nullptr;
    if (view.rules.secret && !view.rules.onHonour) {
        pin = dialog->add("pin", Text::tr("The leaver’s P&IN"), new PinField);
        dialog->add("resetLeaver", {},
                    makeButton({}, Text::tr("They have gone: reset their seat first…"), Qt::CTRL | Qt::Key_G, dialog,
                               [=, &table] { askToResetSeat(parent, table, leaver()); }));
    }
    dialog->ask([=, &table] {
        return (pin ? checkLeaver(table, leaver(), pin->pin()) : Attempt()).then([&] {
            return table.attempt(Leave{leaver(), confidant->currentData().toInt()});
        });
    });
}

void askToHandOver(QWidget *parent, Table &table)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Hand the card over"), Text::tr("Nobody gets an X."), Text::tr("&Hand over"));
    QList<bool> eligible;
    const StandingsModel standings(table, nullptr);
    for (const StandingRow &row : standings.rows())
        eligible.append(row.pickable);
    const QComboBox *player = dialog->addPlayers("player", Text::tr("&To"), viewOf(table).names, eligible);
    dialog->ask([=, &table] { return table.attempt(HandOver{player->currentData().toInt()}); });
}

void askForCommands(QWidget *parent, Table &table)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Edit the commands"),
                       Text::tr("One command a line. Only these count, and everyone can see them."), Text::tr("&Save"));
    auto *lines = dialog->add("commandLines", {}, new QPlainTextEdit(viewOf(table).commands.join('\n')));
    lines->setAccessibleName(Text::tr("Commands"));
    lines->setTabChangesFocus(true);
    lines->moveCursor(QTextCursor::End);
    dialog->ask([=, &table] {
        QStringList commands = lines->toPlainText().split('\n');
        for (QString &command : commands)
            command = command.simplified();
        commands.removeAll(QString());
        commands.removeDuplicates();
        return table.attempt(SetCommands{commands});
    });
}

void askForDeadline(QWidget *parent, Table &table)
{
    constexpr qint64 hour = 3600;
    const QDateTime endsAt = viewOf(table).endsAt;
    auto *dialog =
        new FormDialog(parent, Text::tr("Move the deadline"),
                       Text::tr("The clock runs through the night. A sleeping laptop cannot ring."), Text::tr("&Move"));
    TimeField *time =
        dialog->add("endsAt", Text::tr("&Ends"),
                    new TimeField(endsAt > table.clock().now() ? endsAt : table.clock().now().addSecs(hour)));
    QLabel *remark = dialog->add("timeRemark", {}, makeNote({}));
    remark->hide();
    QObject::connect(time, &TimeField::dateTimeChanged, remark, [=] {
        remark->setText(time->remark());
        remark->setHidden(remark->text().isEmpty());
    });
    auto *steps = new QWidget;
    const auto step = [&](const char *name, const QString &label, Qt::Key key, qint64 seconds) {
        return makeButton(name, label, Qt::CTRL | key, time,
                          [=] { time->setInstant(time->instant().addSecs(seconds)); });
    };
    steps->setLayout(makeRow({step("hourLater", Text::tr("An hour later"), Qt::Key_H, hour),
                              step("dayLater", Text::tr("A day later"), Qt::Key_D, 24 * hour)}));
    dialog->add("steps", {}, steps);
    const QCheckBox *none = dialog->add("noDeadline", {}, new QCheckBox(Text::tr("&No time limit")));
    QObject::connect(none, &QCheckBox::toggled, time, &QWidget::setDisabled);
    QObject::connect(none, &QCheckBox::toggled, steps, &QWidget::setDisabled);
    dialog->ask([=, &table] { return table.attempt(SetDeadline{none->isChecked() ? QDateTime() : time->instant()}); });
}

void askAboutPhoneSeat(QWidget *parent, Table &table, Seat seat)
{
    auto *dialog = new FormDialog(parent, Text::tr("This page is on a phone"),
                                  Text::tr("%1 has no PIN, so only their phone opens their page. If the phone is lost "
                                           "or flat, two other players can reset the seat.")
                                      .arg(table.nameOf(seat)),
                                  Text::tr("&Reset the seat…"));
    QObject::connect(
        dialog, &QDialog::accepted, parent, [=, &table] { askToResetSeat(parent, table, seat); }, Qt::QueuedConnection);
    dialog->ask({});
}

QString describeReset(const PinResetNotice &notice, const QStringList &names)
{
    const auto name = [&](Seat seat) { return words::isolated(names.value(seat)); };
    //: %1 is a time.
    return Text::tr("%1: %2 and %3 reset the PIN of %4.")
        .arg(words::dayAndTime(notice.at), name(notice.witnesses.value(0)), name(notice.witnesses.value(1)),
             name(notice.seat));
}

} // namespace goodcard::goodboy
