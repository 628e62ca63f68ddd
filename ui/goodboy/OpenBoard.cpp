#include "ui/goodboy/OpenBoard.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/Panels.h"
#include "ui/goodboy/SeatPicker.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

OpenBoard::OpenBoard(Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_kind(new KindSwitch)
    , m_events(new EventList(tr("So far"), words::storyLine))
{
    auto *card = new CardSheet(table);
    SeatPicker *picker = (new SeatPicker(5))->following(card);

    QBoxLayout *title = makeRow({makeHeading(tr("Commands"), Face::Display, 1.2), makeButton(actions.commands)});
    title->setStretch(0, 1);
    QBoxLayout *commands =
        makeColumn({makeCommandList(table, 1.2), makeNote(tr("Requests made for safety never count."))});
    commands->insertLayout(0, title);
    QBoxLayout *soFar = makeColumn(
        {makeHeading(tr("So far"), Face::Display, 1.2), m_events, makeNote(tr("Click a line to correct it."))});
    soFar->setStretch(1, 1);
    auto *side = new QWidget;
    side->setFixedWidth(em(22));
    QBoxLayout *panels =
        makeColumn({new Panel(makeColumn({makeClock(table, 1.6, Qt::AlignLeading), makeButton(actions.deadline)})),
                    new Panel(commands), new Panel(soFar), makeEndButton(table, actions.finish)});
    panels->setStretch(1, 1);
    panels->setStretch(2, 1);
    side->setLayout(panels);

    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({card})), picker});
    play->insertLayout(2, makeRow({m_kind, nullptr, makeButton(actions.handOver)}));
    play->setStretch(1, 1);
    QBoxLayout *row = makeRow({side});
    row->insertLayout(0, play, 1);
    row->setSpacing(em(0.8));
    setLayout(row);

    connect(picker, &SeatPicker::picked, this, &OpenBoard::enter);
    connect(m_kind, &KindSwitch::switched, this, &OpenBoard::refresh);
    connect(m_events, &EventList::picked, this, [this](const Fact &entry) { askAboutEntry(this, m_table, entry); });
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
                       tr("Time’s up. Enter what happened before the deadline, then end the game."));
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
    if (!m_table.check(m_table.enter(kind, viewOf(m_table).card->handler.value_or(0), other)))
        refresh();
}

} // namespace goodcard::goodboy
