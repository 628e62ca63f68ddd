#include "ui/goodboy/OpenBoard.h"

#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/Panels.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

OpenBoard::OpenBoard(Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_events(new EventList(tr("So far"), words::storyLine))
    , m_found(makeButton("challenge", tr("Someone found the card"), Qt::Key_C, this,
                         [this] { askFor(EntryKind::Challenge); }))
    , m_back(makeButton("stepBack", Text::tr("Back"), Qt::Key_Escape, this, [this] { askFor(EntryKind::Catch); }))
    , m_end(makeEndButton(table, actions.finish, {}))
{
    auto *card = new CardSheet(table);
    m_events->setPlaceholder(tr("Nobody has been caught yet."));

    QBoxLayout *soFar = makeColumn({makeHeading(tr("So far"), Face::Display, 1.2), m_events});
    soFar->setStretch(1, 1);
    QBoxLayout *panels = makeColumn({new Panel(makeColumn({makeClock(table, 1.6, Qt::AlignLeading)})),
                                     makeCommandPanel(table, 1.15), new Panel(soFar)});
    panels->setStretch(2, 1);
    auto *side = new QWidget;
    side->setFixedWidth(em(22));
    side->setLayout(panels);

    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({card}))});
    play->setStretch(1, 1);
    play->addLayout(makeAnswerRow({m_found, m_back, m_end}));
    QBoxLayout *row = makeRow({side});
    row->insertLayout(0, play, 1);
    row->setSpacing(em(0.8));
    setLayout(row);

    connect(card, &CardSheet::picked, this, &OpenBoard::enter);
    connect(m_events, &EventList::picked, this, [this](const Fact &entry) { askAboutEntry(this, m_table, entry); });
}

void OpenBoard::refresh()
{
    const CardView &card = *viewOf(m_table).card;
    m_events->setEvents(newestFirst(card.events), viewOf(m_table).names);
    const bool asksWhoFound = m_kind == EntryKind::Challenge;
    m_found->setVisible(!asksWhoFound);
    m_end->setVisible(!asksWhoFound);
    m_back->setVisible(asksWhoFound);

    const QString handler = m_table.nameOf(card.handler.value_or(0));
    const QString headline = tr("%1 has the card").arg(handler);
    if (asksWhoFound) {
        m_banner->tell(art::Mood::Happy, GoodBoyText::tr("Who found the card on %1?").arg(handler),
                       GoodBoyText::tr("Nobody gets an X."));
    } else if (m_table.state().timeUp) {
        m_banner->tell(art::Mood::Sleepy, headline, tr("Enter what happened before the deadline, then end the game."));
    } else if (card.events.isEmpty()) {
        m_banner->tell(art::Mood::Sly, headline, tr("When someone obeys a command, click their name."));
    } else {
        m_banner->tell(card.events.last().gaveAnX() ? art::Mood::Caught : art::Mood::Sly, headline,
                       tr("Who obeys next? Click their name. To correct a line, click it."));
    }
}

void OpenBoard::askFor(EntryKind kind)
{
    m_kind = kind;
    setFocus();
    refresh();
}

void OpenBoard::enter(Seat other)
{
    const EntryKind kind = m_kind;
    m_kind = EntryKind::Catch;
    if (!m_table.check(m_table.enter(kind, viewOf(m_table).card->handler.value_or(0), other)))
        refresh();
}

} // namespace goodcard::goodboy
