#include "ui/goodboy/OpenBoard.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/goodboy/SideBar.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

OpenBoard::OpenBoard(Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_kind(new KindSwitch)
    , m_events(new EventList(tr("So far")))
{
    auto *card = new CardSheet(table);
    auto *picker = new SeatPicker(card, 5);
    m_events->setFocusPolicy(Qt::TabFocus);
    m_events->setSelectionMode(QAbstractItemView::NoSelection);
    QBoxLayout *soFar = makeColumn({m_events});
    soFar->insertLayout(0, makePanelTitle(tr("So far"), actions.correct));
    auto *side = new SideBar(table, actions, {new Panel(soFar)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({card})), picker});
    play->insertLayout(2, makeRow({m_kind, nullptr, makeButton(actions.handOver)}));
    play->setStretch(1, 1);
    setLayout(side->beside(play));

    connect(picker, &SeatPicker::picked, this, &OpenBoard::enter);
    connect(m_kind, &KindSwitch::switched, this, &OpenBoard::refresh);
    connect(m_events, &EventList::activated, this, [this] { askToCorrect(this, m_table, m_events->currentFact()); });
}

void OpenBoard::refresh()
{
    const CardView &card = *viewOf(m_table).card;
    m_events->setEvents(newestFirst(card.events), viewOf(m_table).names);
    const QString handler = m_table.nameOf(card.handler.value_or(0));
    const QString headline = tr("%1 has the card").arg(handler);
    const Event latest = card.events.isEmpty() ? Event() : card.events.last();
    if (m_kind->kind() == EntryKind::Challenge) {
        m_banner->tell(art::Mood::Happy, headline, tr("Who found the card on %1? Nobody gets an X.").arg(handler));
    } else if (m_table.state().timeUp) {
        m_banner->tell(art::Mood::Sleepy, headline,
                       tr("Time’s up. Enter what happened before the deadline, then finish the match."));
    } else if (latest.gaveAnX()) {
        //: %1 is a sentence such as "Ana caught Ben."
        const QString advice = tr("GOOD BOY! %1 Who obeys next?").arg(words::event(latest, viewOf(m_table).names));
        m_banner->tell(art::Mood::Caught, headline, advice);
    } else {
        m_banner->tell(art::Mood::Sly, headline,
                       tr("When someone obeys a command, click their name or press their key."));
    }
}

void OpenBoard::enter(Seat other)
{
    const EntryKind kind = m_kind->kind();
    m_kind->setKind(EntryKind::Catch);
    if (!m_table.check(m_table.attemptJson(writeEntry(kind, viewOf(m_table).card->handler.value_or(0), other))))
        refresh();
}

} // namespace goodcard::goodboy
