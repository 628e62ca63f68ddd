#include "ui/goodboy/Forms.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/TimeField.h"
#include "ui/privacy/ResetDialog.h"

#include <QCheckBox>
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
        box->setAccessibleName(GoodBoyText::tr("%1 of %2").arg(title, isolated(names[seat])));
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

void askToEndSooner(QWidget *parent, Table &table, const QDateTime &endsAt)
{
    auto *dialog = new FormDialog(
        parent, GoodBoyText::tr("Move the deadline"),
        GoodBoyText::tr("It takes two players to bring the end forward to %1.").arg(words::dateAndTime(endsAt)),
        GoodBoyText::tr("&Move"));
    dialog->ask(
        [=, &table, witnesses = addWitnesses(dialog, table)] { return table.moveDeadline(endsAt, witnesses()); });
}

} // namespace

void askToEndGame(QWidget *parent, Table &table)
{
    if (!table.state().endingTakesTwo()) {
        table.check(table.teller().endGame());
        return;
    }
    auto *dialog = new FormDialog(parent, GoodBoyText::tr("End the game now?"),
                                  GoodBoyText::tr("Time is not up, so it takes two players to end the game."),
                                  Text::tr("&End the game"));
    dialog->ask([&table, witnesses = addWitnesses(dialog, table)] { return table.teller().endGame(witnesses()); });
}

void askForTotals(QWidget *parent, Table &table)
{
    const PublicView &view = viewOf(table);
    const CardView card = *table.state().card();
    auto *dialog = new FormDialog(parent, GoodBoyText::tr("The totals on the printed card"),
                                  GoodBoyText::tr("These totals end the match, in place of whatever the app had."),
                                  GoodBoyText::tr("&Show the result"));
    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    QList<int> known;
    for (Seat seat = 0; seat < view.names.size(); ++seat) {
        grid->addWidget(makeText(view.names[seat]), seat + 1, 0);
        known.append(card.standings[seat].score);
    }
    grid->setColumnStretch(0, 1);
    const auto marks = addTotalsColumn(grid, "marks", Text::tr("X’s"), view.rules.marksToLose, view.names, known);
    QList<QSpinBox *> catches;
    if (view.rules.catchesBreakTies) {
        catches = addTotalsColumn(grid, "catches", Text::tr("Catches"), maxPlayers * maxMarksToLose, view.names,
                                  card.catches);
    }
    QScrollArea *scroller = makeScroller(sheet);
    scroller->setFixedHeight(std::min(sheet->sizeHint().height(), parent->window()->height() * 2 / 3));
    dialog->add("totalsSheet", {}, scroller);
    marks.first()->setFocus();
    marks.first()->selectAll();
    dialog->ask([=, &table] { return table.attempt(Totals{valuesOf(marks), valuesOf(catches)}); });
}

void askForCommands(QWidget *parent, Table &table)
{
    auto *dialog = new FormDialog(parent, GoodBoyText::tr("Edit the commands"),
                                  GoodBoyText::tr("One command a line. Only these count, and everyone can see them."),
                                  Text::tr("&Save"));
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
    auto *dialog = new FormDialog(parent, GoodBoyText::tr("Move the deadline"),
                                  GoodBoyText::tr("The clock runs through the night. A sleeping laptop cannot ring."),
                                  GoodBoyText::tr("&Move"));
    TimeField *time =
        dialog->add("endsAt", GoodBoyText::tr("&Ends"),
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
    steps->setLayout(makeRow({step("hourLater", GoodBoyText::tr("An hour later"), Qt::Key_H, hour),
                              step("dayLater", GoodBoyText::tr("A day later"), Qt::Key_D, 24 * hour)}));
    dialog->add("steps", {}, steps);
    const QCheckBox *none = dialog->add("noDeadline", {}, new QCheckBox(GoodBoyText::tr("&No time limit")));
    QObject::connect(none, &QCheckBox::toggled, time, &QWidget::setDisabled);
    QObject::connect(none, &QCheckBox::toggled, steps, &QWidget::setDisabled);
    dialog->ask([=, &table] {
        const QDateTime chosen = none->isChecked() ? QDateTime() : time->instant();
        if (!table.isEarlier(chosen) || !table.state().endingTakesTwo() || chosen < table.clock().now())
            return table.moveDeadline(chosen);
        // Queued, so that the question comes once this one has gone.
        QMetaObject::invokeMethod(parent, [=, &table] { askToEndSooner(parent, table, chosen); }, Qt::QueuedConnection);
        return Attempt();
    });
}

QString describeReset(const PinResetNotice &notice, const QStringList &names)
{
    const auto name = [&](Seat seat) { return isolated(names.value(seat)); };
    //: %1 is a time.
    return GoodBoyText::tr("%1: %2 and %3 reset the PIN of %4.")
        .arg(words::dayAndTime(notice.at), name(notice.witnesses.value(0)), name(notice.witnesses.value(1)),
             name(notice.seat));
}

} // namespace goodcard::goodboy
