#include "ui/goodboy/NotesPage.h"

#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Keys.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/platform/ScreenReader.h"

#include <QBoxLayout>
#include <QLineEdit>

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

QString sentenceOf(const Fact &note, const QStringList &names)
{
    const QString sentence =
        note.kind == Fact::Catch ? Text::tr("You caught %1.") : Text::tr("%1 found the card on you.");
    return sentence.arg(isolated(names.value(note.other)));
}

} // namespace

NotesPage::NotesPage(Table &table, Seat seat, const QString &chosenPin)
    : m_table(table)
    , m_seat(seat)
    , m_owner(steadied(makeNote(), "owner"))
    , m_heading(steadied(makeHeading({}, Face::Display, 2.1), "question"))
    , m_remark(steadied(makeHeading({}, Face::Body, 1.15), "remark", 2))
    , m_step(new QWidget)
{
    setObjectName("privatePage");
    m_remark->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    QBoxLayout *lines = makeColumn({m_owner, m_heading, m_remark});
    lines->setSpacing(0);
    QBoxLayout *top = makeRow({new Picture(art::dog(art::Mood::Calm), 5.6)});
    top->setSpacing(em(0.8));
    top->addLayout(lines, 1);
    QBoxLayout *column = makeColumn({m_step});
    column->insertLayout(0, top);
    column->setStretch(1, 1);
    setLayout(column);

    askIfStillThere(false);
    if (table.state().seats.at(seat).briefed)
        showNotes();
    else
        showDraw();
    // It is not announced: a PIN that is overheard is lost for good.
    if (!chosenPin.isEmpty())
        m_remark->setText(m_remark->text() + '\n' + tr("Remember your PIN: %1").arg(chosenPin));
}

SeatView NotesPage::view() const
{
    return std::get<SeatView>(m_table.seatView(m_seat));
}

void NotesPage::askIfStillThere(bool asking)
{
    const QString name = m_table.nameOf(m_seat);
    m_owner->setText(asking ? tr("Are you still there, %1? Click anywhere, or this page covers itself.").arg(name)
                            : tr("The private page of %1").arg(name));
    m_owner->setForegroundRole(asking ? QPalette::BrightText : QPalette::PlaceholderText);
    if (asking)
        announce(m_owner);
}

void NotesPage::hideEvent(QHideEvent *)
{
    // Queued, since the page may be going because of another move.
    if (m_draft)
        QMetaObject::invokeMethod(
            &m_table, [table = &m_table, words = *m_draft] { table->attempt(words); }, Qt::QueuedConnection);
    m_draft.reset();
}

void NotesPage::showDraw()
{
    const bool starts = view().firstHandler;
    QLabel *news =
        makeHeading(starts ? Text::tr("You start with the card.") : Text::tr("Someone else starts with the card."),
                    Face::Display, 3.4);
    news->setObjectName("draw");
    news->setAlignment(Qt::AlignCenter);
    news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    Button *gotIt = makeButton("gotIt", Text::tr("Got it"), Qt::Key_G, this, [this] {
        if (check(m_table.markBriefed(m_seat)))
            emit done();
    });
    showStep(tr("The secret draw"),
             Text::tr("Afterwards everyone passes the hiding place alone, and only the Handler takes the card."),
             new Panel(makeColumn({news})), {gotIt->makePrimary()});
    announce(news);
}

void NotesPage::showNotes()
{
    auto *list = new EventList(Text::tr("My notes so far"), [](const Event &note, const QStringList &names) {
        return QStringList{sentenceOf(note.fact, names), words::trick(note.fact.details)}.join(' ').trimmed();
    });
    list->setObjectName("notes");
    list->setFont(scaledFont(Face::Body, 1.3));
    list->setPlaceholder(Text::tr("Nothing noted yet."));
    const SeatView own = view();
    QList<Event> notes;
    for (const Fact &note : own.entries)
        notes.append({note});
    list->setEvents(notes, own.table.names);
    connect(list, &EventList::picked, this, &NotesPage::showNote);

    // No button takes Enter, which follows a PIN out of habit.
    showStep(Text::tr("My notes so far"), Text::tr("%n X(’s), as noted so far", nullptr, own.marks),
             new Panel(makeColumn({list})),
             {makeButton("caught", Text::tr("I caught someone"), Qt::Key_C, this, [this] { askWho(EntryKind::Catch); }),
              makeButton("found", Text::tr("Someone found it on me"), Qt::Key_F, this,
                         [this] { askWho(EntryKind::Challenge); }),
              makeButton("readCard", Text::tr("Read the card"), Qt::Key_R, this, [this] { showCard(); }),
              makeButton("done", Text::tr("Done"), Qt::Key_D, this, [this] { emit done(); })->makePrimary()});
}

void NotesPage::askWho(EntryKind kind)
{
    // Also those who have left, since notes come late.
    StandingRows rows;
    for (const QString &name : viewOf(m_table).names)
        rows.append({.seat = Seat(rows.size()), .name = name, .pickable = rows.size() != m_seat});
    auto *picker = new CardSheet(rows);
    connect(picker, &CardSheet::picked, this, [this, kind](Seat other) {
        if (!check(m_table.enter(kind, m_seat, other)))
            return;
        if (kind == EntryKind::Catch)
            showNote(std::ranges::max(view().entries, {}, &Fact::entry));
        else
            showNotes();
    });
    showStep(kind == EntryKind::Catch ? Text::tr("Whom did you catch?") : Text::tr("Who found it on you?"), {},
             new Panel(makeColumn({picker})),
             {makeButton("stepBack", Text::tr("Back"), Qt::Key_Backspace, this, [this] { showNotes(); })});
}

void NotesPage::showNote(const Fact &note)
{
    auto *quote = new QLineEdit(note.details.quote);
    quote->setObjectName("quote");
    quote->setAccessibleName(Text::tr("What did you say?"));
    quote->setPlaceholderText(Text::tr("Could you grab my towel?"));
    quote->setTextMargins(em(0.4), 0, em(0.4), 0);
    quote->setMaxLength(maxCommandLength);
    quote->setFont(scaledFont(Face::Body, 1.6));
    connect(quote, &QLineEdit::textEdited, this, [this, note](const QString &text) {
        m_draft = amendOf(note);
        m_draft->details.quote = text.simplified();
    });
    const auto finishWith = [this](const Attempt &attempt) {
        if (!check(attempt))
            return;
        m_draft.reset();
        showNotes();
    };
    Button *keep = makeButton("keepNote", tr("Keep the note"), {}, this,
                              [=, this] { finishWith(m_draft ? m_table.attempt(*m_draft) : Attempt()); });
    Button *takeBack = makeButton("takeBack", Text::tr("Take it back"), {}, this,
                                  [=, this] { finishWith(m_table.attempt(Withdraw{note.author, note.entry})); });

    const bool isCatch = note.kind == Fact::Catch;
    showStep(sentenceOf(note, viewOf(m_table).names),
             isCatch ? tr("What did you say? The telling will quote you.") : QString(),
             new Panel(makeColumn({nullptr, quote, nullptr})), {takeBack, keep->makePrimary()});
    quote->setVisible(isCatch);
    if (isCatch)
        quote->setFocus();
}

void NotesPage::showCard()
{
    // The reading is on record before the card is shown.
    const bool opens = view().handler;
    if (opens && !check(m_table.attempt(Look{m_seat})))
        return;
    auto *card = new CardSheet(m_table, m_seat);
    showStep(
        opens ? Text::tr("The card, as noted so far") : Text::tr("The card stays shut"),
        opens ? tr("At the end, the table is told who has read it.")
              : Text::tr(
                    "The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet."),
        new Panel(makeColumn({card})),
        {makeButton("stepBack", Text::tr("Back"), Qt::Key_Backspace, this, [this] { showNotes(); })->makePrimary()});
    // A note from a phone must not open it unrecorded.
    connect(&m_table, &Table::seatViewsChanged, card, [this, card, opens] {
        if (card->isVisible() && view().handler != opens)
            showNotes();
    });
}

void NotesPage::showStep(const QString &heading, const QString &remark, QWidget *body, const QList<QWidget *> &buttons)
{
    m_heading->setText(heading);
    m_remark->setText(remark);
    QBoxLayout *column = makeColumn({body});
    column->setStretch(0, 1);
    column->addLayout(makeAnswerRow(buttons));
    auto *step = new QWidget;
    step->setLayout(column);
    replaceContent(m_step, step);

    announce(m_heading);
    announce(m_remark);
    desktop::announce(this, spoken(keyHints(step)));
}

bool NotesPage::check(const Attempt &attempt)
{
    if (!attempt) {
        m_remark->setText(attempt.error());
        announce(m_remark);
    }
    return bool(attempt);
}

} // namespace goodcard::goodboy
