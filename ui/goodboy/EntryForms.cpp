#include "ui/goodboy/Forms.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/TimeField.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QRadioButton>

namespace goodcard::goodboy {

namespace {

/// The fields of one entry, in a dialog that owns them.
class EntryFields {
public:
    EntryFields(FormDialog *dialog, Table &table, bool withTime)
    {
        const PublicView &view = viewOf(table);
        const QList<bool> everyone(view.names.size(), true);
        m_author = dialog->addPlayers("author", Text::tr("&Who had the card"), view.names, everyone);
        m_kind = dialog->add("kind", Text::tr("What &happened"), new QComboBox);
        //: The middle of "Ana caught Ben" and of "Ana lost it in a challenge to Ben".
        m_kind->addItems({Text::tr("caught"), Text::tr("lost it in a challenge to")});
        m_other = dialog->addPlayers("other", Text::tr("The &other player"), view.names, everyone);
        if (withTime)
            m_time = dialog->add("when", Text::tr("Whe&n"),
                                 new TimeField(withinMatch(viewOf(table), table.clock().now()), view.startsAt));
    }

    void fill(const Fact &fact) const
    {
        m_author->setCurrentIndex(fact.author);
        m_kind->setCurrentIndex(int(entryKindOf(fact)));
        m_other->setCurrentIndex(fact.other);
        if (m_time)
            m_time->setInstant(fact.at);
    }

    Amend newEntry() const
    {
        return {m_author->currentIndex(),
                {},
                EntryKind(m_kind->currentIndex()),
                m_other->currentIndex(),
                m_time ? m_time->instant() : QDateTime()};
    }

private:
    QComboBox *m_author;
    QComboBox *m_kind;
    QComboBox *m_other;
    TimeField *m_time = nullptr;
};

EventList *addEntryList(FormDialog *dialog, Table &table, const std::optional<Fact> &chosen)
{
    QList<Event> entries = newestFirst(viewOf(table).card->events);
    entries.removeIf([](const Event &event) { return event.fact.entry == 0; });
    EventList *list = dialog->add("entries", {}, new EventList(Text::tr("Entries")));
    list->setMinimumSize(em(28), em(10));
    list->setEvents(entries, viewOf(table).names);
    list->choose(chosen && chosen->entry > 0 ? *chosen : entries.value(0).fact);
    return list;
}

Attempt withChosenEntry(const EventList *list, const std::function<Attempt(const Fact &)> &act)
{
    const std::optional<Fact> fact = list->currentFact();
    return fact ? act(*fact) : Refusal::NoSuchEntry;
}

Attempt rewrite(Table &table, const Fact &former, Amend amend)
{
    amend.when = amend.when.isValid() ? amend.when : former.at;
    amend.details = former.details;

    if (amend.author == former.author) {
        amend.entry = former.entry;
        return table.attempt(amend);
    }
    // An entry belongs to its author. The new one goes first, since it is the one that may be refused.
    return table.attempt(amend).then([&] { return table.attempt(Withdraw{former.author, former.entry}); });
}

} // namespace

void askToCorrect(QWidget *parent, Table &table, const std::optional<Fact> &chosen)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Correct an entry"),
                       Text::tr("The X’s, the Handler and the ending are worked out again."), Text::tr("&Correct"));
    const EventList *list = addEntryList(dialog, table, chosen);
    // Where the card is followed, an entry keeps its place among its author's.
    const EntryFields fields(dialog, table, !viewOf(table).rules.followCard);
    const auto follow = [=] {
        if (const std::optional<Fact> fact = list->currentFact())
            fields.fill(*fact);
    };
    follow();
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, dialog, follow);
    dialog->ask([=, &table] {
        return withChosenEntry(list, [&](const Fact &former) { return rewrite(table, former, fields.newEntry()); });
    });
}

void askToWithdraw(QWidget *parent, Table &table, const std::optional<Fact> &chosen)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Withdraw an entry"),
                       Text::tr("It no longer counts. The story lists it as withdrawn."), Text::tr("&Withdraw"));
    const EventList *list = addEntryList(dialog, table, chosen);
    dialog->ask([=, &table] {
        return withChosenEntry(list,
                               [&](const Fact &entry) { return table.attempt(Withdraw{entry.author, entry.entry}); });
    });
}

void askToAddEntry(QWidget *parent, Table &table)
{
    const Seat handler = viewOf(table).card->handler.value_or(0);
    const std::optional<goodcard::FinalView> &result = table.state().result;
    const QDateTime endedAt = result ? std::get<FinalView>(*result).endedAt : QDateTime();
    const QString text = viewOf(table).rules.followCard
        ? Text::tr("The time only gives it its place among that player’s own entries.")
        : Text::tr("It takes its place by the time that you give.");
    auto *dialog = new FormDialog(parent, Text::tr("Add a forgotten entry"), text, Text::tr("&Add"));
    const EntryFields fields(dialog, table, true);
    fields.fill({.author = handler,
                 .other = int((handler + 1) % viewOf(table).names.size()),
                 .at = endedAt.isValid() ? endedAt : withinMatch(viewOf(table), table.clock().now())});
    dialog->ask([=, &table] { return table.attempt(fields.newEntry()); });
}

void askToCorrectDisputed(QWidget *parent, Table &table, const Fact &entry)
{
    auto *dialog = new FormDialog(parent, Text::tr("Correct an entry"), words::dispute(entry, viewOf(table).names),
                                  Text::tr("&Correct"));
    const EntryFields fields(dialog, table, false);
    fields.fill(entry);
    dialog->ask([=, &table] {
        // Left as it was, it stands.
        return rewrite(table, entry, fields.newEntry()).then([&] {
            return table.attempt(Uphold{entry.author, entry.entry});
        });
    });
}

void askAboutGaps(QWidget *parent, Table &table, int skipped)
{
    const PublicView view = viewOf(table);
    const QList<Event> &events = view.card->events;
    const auto gap = std::ranges::find_if(
        events, [toSkip = skipped](const Event &event) mutable { return event.gap && toSkip-- == 0; });
    if (gap == events.end())
        return;
    const qsizetype index = gap - events.begin();
    // Nothing fits between two entries of the same time, so there it is a time that needs mending.
    if (!mendOf(view, index, EntryKind::Catch)) {
        askToCorrect(parent, table, gap->fact);
        return;
    }
    const QString from = table.nameOf(gap->handlerBefore);
    const QString to = table.nameOf(gap->fact.author);
    auto *dialog = new FormDialog(parent, Text::tr("Mend a gap"),
                                  Text::tr("How did the card get from %1 to %2?").arg(from, to), Text::tr("&Done"));
    auto *ways = new QButtonGroup(dialog);
    const auto offer = [&](const char *name, const QString &label) {
        ways->addButton(dialog->add(name, {}, new QRadioButton(label)), int(ways->buttons().size()));
    };
    const auto plain = words::escapeMnemonics;
    offer("byCatch", Text::tr("%1 &caught %2").arg(plain(from), plain(to)));
    offer("byChallenge", Text::tr("%2 &found it on %1").arg(plain(from), plain(to)));
    offer("leaveGap", Text::tr("&Nobody knows: leave the gap"));
    const auto leaves = [ways] { return ways->checkedId() == 2; };
    // Queued, so that the next question comes once this one has gone.
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &table] {
        QMetaObject::invokeMethod(
            parent, [parent, &table, next = skipped + int(leaves())] { askAboutGaps(parent, table, next); },
            Qt::QueuedConnection);
    });
    dialog->ask([=, &table]() -> Attempt {
        if (!ways->checkedButton())
            return Result<void>(failure(Text::tr("Choose one of the three.")));
        return leaves() ? Attempt() : table.attempt(*mendOf(view, index, EntryKind(ways->checkedId())));
    });
}

QString describeGap(const Event &event, const QStringList &names)
{
    return Text::tr("The card got from %1 to %2, and nobody wrote down how.")
        .arg(words::isolated(names.value(event.handlerBefore)), words::isolated(names.value(event.fact.author)));
}

} // namespace goodcard::goodboy
