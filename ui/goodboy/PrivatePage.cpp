#include "ui/goodboy/PrivatePage.h"

#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/goodboy/TimeField.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

/// Its text has no say in the layout.
QLabel *steadied(QLabel *label, const char *name, int lines)
{
    label->setObjectName(name);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setFixedHeight(label->fontMetrics().lineSpacing() * lines);
    return label;
}

} // namespace

PrivatePage::PrivatePage(Table &table, Seat seat)
    : m_table(table)
    , m_view(std::get<SeatView>(m_table.seatView(seat)))
    , m_marks(steadied(makeHeading({}, Face::Display, 1.6), "ownMarks", 1))
    , m_standing(steadied(makeText(), "standing", 2))
    , m_card(new CardSheet(table, seat))
    , m_kind(new KindSwitch(tr("I caught…"), tr("… took the card from me")))
    , m_picker(new SeatPicker(m_card, 3))
    , m_time(new TimeField(entryTime(), m_view.table.startsAt))
    , m_draft(steadied(makeHeading({}, Face::Display, 1.15), "draft", 2))
    , m_entries(new EventList(tr("Your entries")))
    , m_confirm(makeButton("confirm", {}, {}, this, [this] { confirm(); })->makePrimary())
{
    setObjectName("privatePage");
    m_openedAt = m_table.clock().now();
    QLabel *owner = steadied(makeNote(tr("The private page of %1").arg(m_table.nameOf(seat))), "owner", 1);
    QBoxLayout *lines = makeColumn({owner, m_marks, m_standing});
    lines->setSpacing(0);
    QBoxLayout *top = makeRow({new Picture(art::dog(art::Mood::Calm), 4.5)});
    top->addLayout(lines, 1);
    QBoxLayout *left = makeColumn({new Panel(makeColumn({m_card}))});
    left->insertLayout(0, top);
    left->setStretch(1, 1);

    auto *right = new QWidget;
    right->setFixedWidth(em(34));
    QBoxLayout *forms = makeColumn({makeEntryForm(), makeOwnEntries(), m_confirm});
    forms->setStretch(1, 1);
    right->setLayout(forms);
    QBoxLayout *row = makeRow({right});
    row->insertLayout(0, left, 1);
    row->setSpacing(em(0.8));
    setLayout(row);

    showView();
    dropDraft();
    connect(m_picker, &SeatPicker::picked, this, &PrivatePage::pick);
    connect(m_kind, &KindSwitch::switched, this, &PrivatePage::showDraft);
    connect(&table, &Table::seatViewsChanged, this, &PrivatePage::follow);
}

QWidget *PrivatePage::makeEntryForm()
{
    constexpr qint64 stepSeconds = 900;
    m_time->setObjectName("when");
    m_time->setAccessibleName(tr("When it happened"));
    Button *earlier = makeButton("earlier", tr("Earlier"), Qt::Key_Minus, this, [this] { shiftTime(-stepSeconds); });
    Button *later = makeButton("later", tr("Later"), Qt::Key_Plus, this, [this] { shiftTime(stepSeconds); });
    earlier->makeRepeatable();
    later->makeRepeatable();
    QBoxLayout *when =
        makeRow({makeButton("typeTime", tr("When"), Qt::Key_T, this, [this] { m_time->setFocus(Qt::TabFocusReason); }),
                 m_time, earlier, later});
    when->setStretch(1, 1);
    QBoxLayout *draft =
        makeRow({m_draft, makeButton("dropDraft", tr("Clear"), Qt::Key_Backspace, this, [this] { dropDraft(); })});
    draft->setStretch(0, 1);
    QBoxLayout *form = makeColumn({m_kind, m_picker});
    form->addLayout(when);
    form->addLayout(draft);
    return new Panel(form);
}

QWidget *PrivatePage::makeOwnEntries()
{
    // Both stay enabled with nothing to act on, so that the page looks the same.
    QBoxLayout *title = makeRow({makeHeading(tr("Your entries"), Face::Display, 1.2),
                                 makeButton("correctOwn", tr("Correct"), Qt::Key_E, this, [this] { correct(); }),
                                 makeButton("withdrawOwn", tr("Withdraw"), Qt::Key_W, this, [this] { withdraw(); })});
    title->setStretch(0, 1);
    // A selection in the accent colour would show from afar who has entries.
    QPalette quiet;
    quiet.setColor(QPalette::Highlight, Theme::of(quiet).background);
    quiet.setColor(QPalette::HighlightedText, Theme::of(quiet).ink);
    m_entries->setPalette(quiet);
    QBoxLayout *column = makeColumn({m_entries});
    column->insertLayout(0, title);
    return new Panel(column);
}

void PrivatePage::follow()
{
    const SeatView view = std::get<SeatView>(m_table.seatView(m_view.seat));
    if (view == m_view || view.table.over)
        return;
    const bool cardOpens = view.handler && !m_view.handler;
    m_view = view;
    // The result lists who read the card, also if it came to them with their page open.
    if (cardOpens && !m_table.attempt(Look{view.seat}))
        emit closed();
    else
        showView();
}

void PrivatePage::showView()
{
    m_marks->setText(tr("You have %n X(’s)", nullptr, m_view.marks));
    m_standing->setText(standing());
    QList<Event> events;
    for (const Fact &fact : std::as_const(m_view.entries))
        events.prepend({fact});
    m_entries->setEvents(events, m_view.table.names);
    if (!events.isEmpty() && !m_entries->currentFact())
        m_entries->choose(events.first().fact);
}

QString PrivatePage::standing() const
{
    if (m_view.lastOneIn)
        return tr("As far as the app knows, you are the last one in. Ask for the result.");
    if (m_view.out)
        return tr("You are out. Keep it to yourself, and quietly decline the card.");
    return m_view.handler ? tr("As far as the app knows, you have the card. You may read all of it.")
                          : tr("As far as the app knows, someone else has the card. Stay alert.");
}

void PrivatePage::confirm()
{
    // The last digit of a PIN opens the page, and many press Enter after it out of habit.
    const QDateTime openedAt = std::exchange(m_openedAt, {});
    if (m_other)
        save();
    else if (m_time->hasFocus())
        setFocus();
    else if (!openedAt.isValid() || openedAt.msecsTo(m_table.clock().now()) >= 1000)
        emit closed();
}

void PrivatePage::pick(Seat other)
{
    m_other = other;
    showDraft();
}

void PrivatePage::shiftTime(qint64 seconds)
{
    m_time->setInstant(std::min(withinMatch(m_view.table, m_time->instant().addSecs(seconds)), entryTime()));
}

void PrivatePage::showDraft()
{
    const QString sentence = m_kind->kind() == EntryKind::Catch ? tr("I caught %1.") : tr("%1 took the card from me.");
    m_draft->setText(m_other ? sentence.arg(m_table.nameOf(*m_other)) : tr("Did you have the card? Choose a name."));
    if (!m_other)
        m_confirm->setLabel(tr("Cover my page"));
    else
        m_confirm->setLabel(m_correcting ? tr("Save the correction") : tr("Save the entry"));
}

void PrivatePage::dropDraft()
{
    m_other.reset();
    m_correcting.reset();
    m_usualTime = entryTime();
    m_time->setInstant(m_usualTime);
    m_kind->setKind(EntryKind::Catch);
    showDraft();
    setFocus();
}

void PrivatePage::save()
{
    const QDateTime at = m_time->instant();
    if (m_correcting || at != m_usualTime) {
        const std::optional<int> entry = m_correcting ? std::optional(m_correcting->entry) : std::nullopt;
        report(m_table.attempt(Amend{m_view.seat, entry, m_kind->kind(), *m_other, at}), tr("Saved."));
    } else {
        report(m_table.attemptJson(writeEntry(m_kind->kind(), m_view.seat, *m_other)), tr("Saved."));
    }
}

void PrivatePage::correct()
{
    m_correcting = m_entries->currentFact();
    if (!m_correcting) {
        report(Result<void>(failure(tr("You have made no entry yet."))), {});
        return;
    }
    m_usualTime = m_correcting->at;
    m_time->setInstant(m_usualTime);
    m_kind->setKind(entryKindOf(*m_correcting));
    pick(m_correcting->other);
    setFocus();
}

void PrivatePage::withdraw()
{
    const std::optional<Fact> entry = m_entries->currentFact();
    if (entry)
        report(m_table.attempt(Withdraw{m_view.seat, entry->entry}), tr("Withdrawn. The result will list it."));
    else
        report(Result<void>(failure(tr("You have made no entry yet."))), {});
}

void PrivatePage::report(const Attempt &result, const QString &success)
{
    if (result)
        dropDraft();
    m_draft->setText(result ? success : result.error());
    announce(m_draft);
}

} // namespace goodcard::goodboy
