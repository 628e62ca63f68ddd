#include "ui/goodboy/Forms.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/TimeField.h"

#include <QComboBox>

namespace goodcard::goodboy {

namespace {

/// The fields of one entry, in a dialog that owns them.
class EntryFields {
public:
    EntryFields(FormDialog *dialog, Table &table)
    {
        const PublicView &view = viewOf(table);
        const QList<bool> everyone(view.names.size(), true);
        m_author = dialog->addPlayers("author", Text::tr("&Who had the card"), view.names, everyone);
        m_kind = dialog->add("kind", Text::tr("What &happened"), new QComboBox);
        //: The middle of "Ana caught Ben" and of "Ana lost it in a challenge to Ben".
        m_kind->addItems({Text::tr("caught"), Text::tr("lost it in a challenge to")});
        m_other = dialog->addPlayers("other", Text::tr("The &other player"), view.names, everyone);
        m_time = dialog->add("when", Text::tr("Whe&n"),
                             new TimeField(withinMatch(viewOf(table), table.clock().now()), view.startsAt));
    }

    void fill(const Fact &fact) const
    {
        m_author->setCurrentIndex(fact.author);
        m_kind->setCurrentIndex(int(entryKindOf(fact)));
        m_other->setCurrentIndex(fact.other);
        m_time->setInstant(fact.at);
    }

    Amend newEntry() const
    {
        return {m_author->currentIndex(),
                {},
                EntryKind(m_kind->currentIndex()),
                m_other->currentIndex(),
                m_time->instant()};
    }

private:
    QComboBox *m_author;
    QComboBox *m_kind;
    QComboBox *m_other;
    TimeField *m_time;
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

    if (amend.author == former.author) {
        amend.entry = former.entry;
        return table.attempt(amend);
    }
    // An entry belongs to its author. The new one goes first, since it is the one that may be refused.
    return table.attempt(amend).then([&] { return table.attempt(Withdraw{former.author, former.entry}); });
}

void askForNewEntry(QWidget *parent, Table &table, const QString &title, const QString &text, const Fact &suggestion)
{
    auto *dialog = new FormDialog(parent, title, text, Text::tr("&Add"));
    const EntryFields fields(dialog, table);
    fields.fill(suggestion);
    dialog->ask([=, &table] { return table.attempt(fields.newEntry()); });
}

} // namespace

void askToCorrect(QWidget *parent, Table &table, const std::optional<Fact> &chosen)
{
    auto *dialog =
        new FormDialog(parent, Text::tr("Correct an entry"),
                       Text::tr("The X’s, the Handler and the ending are worked out again."), Text::tr("&Correct"));
    const EventList *list = addEntryList(dialog, table, chosen);
    const EntryFields fields(dialog, table);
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
    askForNewEntry(parent, table, Text::tr("Add a forgotten entry"),
                   Text::tr("It takes its place by the time that you give."),
                   {.author = handler,
                    .other = int((handler + 1) % viewOf(table).names.size()),
                    .at = endedAt.isValid() ? endedAt : withinMatch(viewOf(table), table.clock().now())});
}

void askToMendGap(QWidget *parent, Table &table)
{
    const QList<Event> events = viewOf(table).card->events;
    const auto gap = std::ranges::find_if(events, &Event::gap);
    if (gap == events.end())
        return;
    const QDateTime earliest = gap == events.begin() ? viewOf(table).startsAt : std::prev(gap)->fact.at;
    // Nothing fits between two entries of the same time, so there it is a time that needs mending.
    if (earliest >= gap->fact.at) {
        askToCorrect(parent, table, gap->fact);
        return;
    }
    askForNewEntry(
        parent, table, Text::tr("Mend a gap"), describeGap(*gap, viewOf(table).names),
        {.author = gap->handlerBefore, .other = gap->fact.author, .at = std::max(earliest, gap->fact.at.addSecs(-60))});
}

QString describeGap(const Event &event, const QStringList &names)
{
    //: %1 is a time.
    return Text::tr("Before %1 the card got from %2 to %3, and nobody wrote down how.")
        .arg(words::dayAndTime(event.fact.at), words::isolated(names.value(event.handlerBefore)),
             words::isolated(names.value(event.fact.author)));
}

} // namespace goodcard::goodboy
