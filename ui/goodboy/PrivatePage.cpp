#include "ui/goodboy/PrivatePage.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/Keys.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/DetailsForm.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/platform/ScreenReader.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

/// Its text has no say in the layout.
QLabel *steadied(QLabel *label, const char *name, int lines = 1)
{
    label->setObjectName(name);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setFixedHeight(label->fontMetrics().lineSpacing() * lines);
    return label;
}

/// A selection in the accent colour would show from afar who has entries.
EventList *makeQuietList(const char *name, const QString &title)
{
    auto *list = new EventList(title);
    list->setObjectName(name);
    list->setFocusPolicy(Qt::StrongFocus);
    QPalette quiet;
    quiet.setColor(QPalette::Highlight, Theme::of(quiet).background);
    quiet.setColor(QPalette::HighlightedText, Theme::of(quiet).ink);
    list->setPalette(quiet);
    return list;
}

std::tuple<const char *, QString, Qt::Key> wordingOf(Interview::Answer answer)
{
    switch (answer) {
    case Interview::StartsWithMe: return {"mine", PrivatePage::tr("I have the coin"), Qt::Key_H};
    case Interview::StartsElsewhere: return {"notMine", PrivatePage::tr("Someone else has it"), Qt::Key_S};
    case Interview::Yes: return {"yes", PrivatePage::tr("Yes"), Qt::Key_Y};
    case Interview::No: return {"no", PrivatePage::tr("No"), Qt::Key_N};
    case Interview::Caught: return {"caught", PrivatePage::tr("I caught someone"), Qt::Key_C};
    case Interview::Found: return {"found", PrivatePage::tr("Someone found it on me"), Qt::Key_F};
    case Interview::StillMine: return {"stillMine", PrivatePage::tr("I still have it"), Qt::Key_H};
    case Interview::TakeBack: return {"takeBack", PrivatePage::tr("Take that entry back"), Qt::Key_T};
    case Interview::Back: return {"stepBack", PrivatePage::tr("Back"), Qt::Key_Backspace};
    case Interview::Later: return {"later", PrivatePage::tr("Not now"), Qt::Key_L};
    case Interview::Done: break;
    }
    return {"done", PrivatePage::tr("Cover my page"), Qt::Key_Return};
}

} // namespace

PrivatePage::PrivatePage(Table &table, Seat seat, QString chosenPin)
    : m_table(table)
    , m_interview(table.interviewOf(seat))
    , m_view({.seat = seat})
    , m_chosenPin(std::move(chosenPin))
    , m_owner(steadied(makeNote(), "owner"))
    , m_question(steadied(makeHeading({}, Face::Display, 1.8), "question"))
    , m_remark(steadied(makeText(), "remark", 2))
    , m_marks(steadied(makeHeading({}, Face::Display, 1.2), "ownMarks"))
    , m_answers(makeRow({}))
    , m_entries(makeQuietList("ownEntries", tr("Your entries")))
    , m_mentions(makeQuietList("mentions", tr("About you")))
    , m_details(new DetailsForm(table))
{
    setObjectName("privatePage");
    m_remark->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    auto *card = new CardSheet(table, seat);
    auto *picker = new SeatPicker(card, 5);
    // The names keep the colour that they have while they cannot be chosen.
    QPalette flat;
    flat.setColor(QPalette::Button, flat.color(QPalette::Window));
    picker->setPalette(flat);
    const auto [name, label, key] = wordingOf(Interview::Back);

    QBoxLayout *lines = makeColumn({m_owner, m_question, m_remark});
    lines->setSpacing(0);
    QBoxLayout *top =
        makeRow({new Picture(art::dog(art::Mood::Calm), 4.5),
                 makeButton(name, label, key, this, [this] { report(m_interview.answer(Interview::Back)); })});
    top->insertLayout(1, lines, 1);
    QBoxLayout *bottom = makeRow({new Panel(makeColumn({m_marks, card})), makeOwnEntries(), makeMentions()});
    for (int index = 0; index < bottom->count(); ++index) {
        bottom->itemAt(index)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        bottom->setStretch(index, index == 1 ? 5 : 4);
    }
    QBoxLayout *column = makeColumn({picker});
    column->insertLayout(0, top);
    column->insertLayout(1, m_answers);
    column->addLayout(bottom, 1);
    setLayout(column);

    askIfStillThere(false);
    connect(picker, &SeatPicker::picked, this, [this](Seat other) { report(m_interview.name(other)); });
    connect(m_entries->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_details->edit(m_entries->currentFact()); });
    connect(m_details, &DetailsForm::edited, this, [this](const Fact &entry, const Details &details) {
        if (const Attempt described = m_interview.describe(entry, details); !described)
            report(described);
    });
    connect(m_details, &DetailsForm::left, this, qOverload<>(&QWidget::setFocus));
    connect(&table, &Table::seatViewsChanged, this, &PrivatePage::follow);
    follow();
}

QWidget *PrivatePage::makeOwnEntries()
{
    // All stay enabled with nothing to act on, so that the page looks the same.
    const auto correct = [this](const Fact &entry) {
        m_interview.correct(entry);
        return Attempt();
    };
    const auto withdraw = [this](const Fact &entry) { return m_table.attempt(Withdraw{entry.author, entry.entry}); };
    QBoxLayout *column = makeColumn({m_entries, m_details});
    column->insertLayout(
        0,
        makeRow({steadied(makeHeading(tr("Your entries"), Face::Display, 1.2), "ownTitle"),
                 makeButton("correctOwn", tr("Correct"), Qt::Key_E, this, [=, this] { withOwnEntry(correct, {}); }),
                 makeButton("withdrawOwn", tr("Withdraw"), Qt::Key_W, this,
                            [=, this] { withOwnEntry(withdraw, tr("Withdrawn. The result will list it.")); })}));
    static_cast<QBoxLayout *>(column->itemAt(0)->layout())->setStretch(0, 1);
    return new Panel(column);
}

QWidget *PrivatePage::makeMentions()
{
    return new Panel(
        makeColumn({steadied(makeHeading(tr("About you"), Face::Display, 1.2), "mentionsTitle"), m_mentions,
                    makeButton("dispute", tr("That did not happen"), Qt::Key_D, this, [this] { dispute(); })}));
}

void PrivatePage::askIfStillThere(bool asking)
{
    const QString name = m_table.nameOf(m_view.seat);
    m_owner->setText(asking ? tr("Are you still there, %1? Press Space, or this page covers itself.").arg(name)
                            : tr("The private page of %1").arg(name));
    m_owner->setForegroundRole(asking ? QPalette::BrightText : QPalette::PlaceholderText);
    if (asking)
        announce(m_owner);
}

void PrivatePage::leave()
{
    m_table.disconnect(this);
    if (!m_table.state().result)
        m_details->commit();
    m_details->disconnect(this);
    m_interview.disconnect(this);
    m_interview.pause();
}

void PrivatePage::follow()
{
    if (m_table.state().result)
        return;
    const SeatView before = std::exchange(m_view, std::get<SeatView>(m_table.seatView(m_view.seat)));
    m_marks->setText(tr("You have %n X(’s)", nullptr, m_view.marks));
    QList<Event> entries;
    for (const Fact &fact : std::as_const(m_view.entries))
        entries.prepend({.fact = fact, .time = m_view.table.rules.followCard ? fact.details.happenedAt : fact.at});
    m_entries->setEvents(entries, m_view.table.names);
    if (!entries.isEmpty() && (m_view.entries.size() > before.entries.size() || !m_entries->currentFact()))
        m_entries->choose(std::ranges::max(m_view.entries, {}, &Fact::entry));
    m_details->edit(m_entries->currentFact());

    QList<Event> mentions;
    for (const Mention &mention : std::as_const(m_view.mentions)) {
        const Fact::Kind kind = mention.kind == EntryKind::Catch ? Fact::Catch : Fact::Challenge;
        mentions.append(
            Event{{kind, mention.author, m_view.seat, {}, mention.number, 0, mention.details, mention.disputed}});
    }
    m_mentions->setEvents(mentions, m_view.table.names);
    if (!mentions.isEmpty() && !m_mentions->currentFact())
        m_mentions->choose(mentions.first().fact);
    showQuestion();
}

void PrivatePage::showQuestion()
{
    const bool isFirst = m_question->text().isEmpty();
    const bool reworded = m_question->text() != question();
    if (std::exchange(m_asked, m_interview.question()) == m_interview.question() && !reworded)
        return;
    // No answer has the focus, so that the Enter that follows a PIN out of habit answers nothing.
    setFocus();
    m_question->setText(question());
    const QString pin = std::exchange(m_chosenPin, {});
    m_remark->setText(pin.isEmpty() ? remark() : remark() + '\n' + tr("Remember your PIN: %1").arg(pin));
    announce(m_question);
    desktop::announce(m_remark, remark()); // A PIN that is overheard is lost for good.
    if (isFirst)
        announce(m_marks);
    clearLayout(m_answers);
    QList<KeyHint> hints;
    for (const Interview::Answer answer : m_interview.answers()) {
        const auto [name, label, key] = wordingOf(answer);
        Button *button = makeButton(name, label, key, this, [this, answer] { report(m_interview.answer(answer)); });
        button->setFont(scaledFont(Face::Display, 1.3));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_answers->addWidget(button, 1);
        button->show();
        hints.append({key, label});
    }
    desktop::announce(this, spoken(hints));
}

QString PrivatePage::question() const
{
    switch (m_interview.question()) {
    case Interview::Briefing:
        return m_view.firstHandler ? tr("You are the first Handler. Who has the coin?")
                                   : tr("You are not the first Handler. Who has the coin?");
    case Interview::HadIt: return tr("Has the coin been with you since your last visit?");
    case Interview::WhatHappened: return tr("What happened to it?");
    case Interview::Who:
        return m_interview.kind() == EntryKind::Catch ? tr("Whom did you catch?") : tr("Who found it on you?");
    case Interview::CameBack: return tr("Did it come back, or stay with you?");
    case Interview::Card: return tr("You are the Handler. The card is open below.");
    case Interview::EntryToCome: break;
    }
    return tr("An entry is still to come.");
}

QString PrivatePage::remark() const
{
    const Fact entry = m_interview.entry().value_or(Fact());
    switch (m_interview.question()) {
    case Interview::Briefing:
        return tr("After the check-in, everyone goes past the coin’s hiding place alone. Only the Handler looks "
                  "inside, and takes it.");
    case Interview::WhatHappened: return tr("If you had it more than once, start with the first time.");
    case Interview::Who:
        return tr("Press their number, or click their name. It is written down at once, and you can take it back.");
    case Interview::CameBack:
        return (entryKindOf(entry) == EntryKind::Catch
                    ? tr("Written down: you caught %1. You can add the command and your words below.")
                    : tr("Written down: %1 found the coin on you."))
            .arg(m_table.nameOf(entry.other));
    case Interview::EntryToCome:
        return tr("Someone has yet to write down how the coin came to you. Once they have, you can read the card.");
    case Interview::HadIt:
    case Interview::Card: break;
    }
    if (m_view.lastOneIn)
        return tr("As far as the app knows, you are the last one in. Ask for the result.");
    if (std::ranges::any_of(m_view.entries, &Fact::disputed))
        return tr(
            "Someone disputes an entry of yours. Correct it or withdraw it, or let the table settle it at the end.");
    return m_view.out ? tr("You are out. Keep it to yourself, and quietly decline the coin.")
                      : tr("You are still in. If an entry about you is wrong, say so below.");
}

void PrivatePage::withOwnEntry(const std::function<Attempt(const Fact &)> &act, const QString &success)
{
    const std::optional<Fact> entry = m_entries->currentFact();
    entry ? report(act(*entry), success) : report({}, tr("You have made no entry yet."));
}

void PrivatePage::dispute()
{
    const std::optional<Fact> mention = m_mentions->currentFact();
    if (!mention) {
        report({}, tr("No entry names you."));
        return;
    }
    report(m_table.attempt(Dispute{mention->author, mention->entry, m_view.seat}),
           tr("%1 will see that you dispute it. The table settles it before the finale.")
               .arg(m_table.nameOf(mention->author)));
}

void PrivatePage::report(const Attempt &attempt, const QString &success)
{
    if (attempt && success.isEmpty())
        return;
    m_remark->setText(attempt ? success : attempt.error());
    announce(m_remark);
}

} // namespace goodcard::goodboy
