#include "ui/goodboy/OpenBoard.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/EntryForms.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Parts.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/goodboy/SideBar.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

OpenBoard::OpenBoard(const Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_card(new CardSheet)
    , m_kind(new KindSwitch(tr("Catch: they obeyed"), tr("Challenge: they found the card")))
    , m_picker(new SeatPicker(5))
    , m_events(new EventList(tr("So far")))
{
    m_events->setFocusPolicy(Qt::TabFocus);
    m_events->setSelectionMode(QAbstractItemView::NoSelection);
    QBoxLayout *soFar = makeColumn({m_events});
    soFar->insertLayout(0, makePanelTitle(tr("So far"), actions.correct));
    auto *side = new SideBar(table, actions, {new Panel(soFar)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({m_card})), m_picker});
    play->insertLayout(2, makeRow({m_kind, nullptr, makeButton(actions.handOver)}));
    play->setStretch(1, 1);
    setLayout(side->beside(play));

    connect(m_card, &CardSheet::picked, this, &OpenBoard::enter);
    connect(m_picker, &SeatPicker::picked, this, &OpenBoard::enter);
    connect(m_kind, &KindSwitch::switched, this, &OpenBoard::advise);
    connect(side, &SideBar::timeUpChanged, this, &OpenBoard::advise);
    connect(m_events, &EventList::activated, this, [this] { askToCorrect(m_table, m_events->currentFact()); });
}

void OpenBoard::refresh()
{
    const PublicView &view = m_table.view();
    const CardRows rows = tableRows(view);
    m_card->setRows(rows);
    m_picker->setRows(rows);
    m_events->setEvents(newestFirst(view.card->events), view.names);
    advise();
}

void OpenBoard::advise()
{
    const CardView &card = *m_table.view().card;
    const QString handler = m_table.nameOf(card.handler.value_or(0));
    const QString headline = tr("%1 has the card").arg(handler);
    const Event latest = card.events.isEmpty() ? Event() : card.events.last();
    if (m_kind->kind() == EntryKind::Challenge) {
        m_banner->tell(art::Mood::Happy, headline, tr("Who found the card on %1? Nobody gets an X.").arg(handler));
    } else if (m_table.isTimeUp()) {
        m_banner->tell(art::Mood::Sleepy, headline,
                       tr("Time’s up. Enter what happened before the deadline, then finish the match."));
    } else if (latest.effect == Event::Marked || latest.effect == Event::PutOut) {
        //: %1 is a sentence such as "Ana caught Ben."
        const QString advice = tr("GOOD BOY! %1 Who obeys next?").arg(words::event(latest, m_table.view().names));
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
    if (!m_table.desk.check(m_table.enter(kind, m_table.view().card->handler.value_or(0), other)))
        advise();
}

} // namespace goodcard::goodboy
