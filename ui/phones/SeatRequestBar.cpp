#include "ui/phones/SeatRequestBar.h"

#include "core/table/Room.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/ResetDialog.h"

#include <QBoxLayout>

namespace goodcard::phones {

namespace {

QString question(const Guest &guest)
{
    const Queued &request = guest.request;
    const Summary &match = guest.table->summary();
    const QString name = request.seat ? guest.table->nameOf(*request.seat) : isolated(request.name());
    const QString game = gameTitle(match.game);
    //: %1 is a name and %2 a game, here and in the next sentences.
    const QString moves = SeatRequestBar::tr("A phone asks for the seat of %1 in %2 Is it theirs?");
    if (request.seat)
        return moves.arg(name, game);
    if (request.stage == Queued::Waiting)
        return SeatRequestBar::tr("%1 was promised a seat, and undo has taken it away.").arg(name);
    if (match.over)
        return SeatRequestBar::tr("%1 asks to join the next match.").arg(name);
    if (request.returnsTo())
        return SeatRequestBar::tr("%1 asks to come back to %2").arg(name, game);
    const auto isNamesake = [&](const QString &player) { return nameKey(player) == nameKey(request.name()); };
    return std::ranges::any_of(match.players, isNamesake)
        ? SeatRequestBar::tr("A second %1 asks to join %2").arg(name, game)
        : SeatRequestBar::tr("%1 asks to join %2").arg(name, game);
}

} // namespace

SeatRequestBar::SeatRequestBar(Desk &desk, Room &room)
    : m_desk(desk)
    , m_seating(room.seating())
    , m_text(makeText({}, "seatRequest"))
    , m_more(makeNote({}, "moreRequests"))
{
    m_text->setFont(scaledFont(Face::Body, 1.1));
    m_more->setWordWrap(false);
    auto *admit = new Button("letIn", tr("Let them in"), Qt::Key_F3);
    auto *decline = new Button("decline", tr("Not now"), Qt::SHIFT | Qt::Key_F3);
    QBoxLayout *row = makeRow({m_text, m_more, admit, decline});
    row->setStretch(0, 1);
    auto *panel = new Panel(row);
    row->setContentsMargins(em(0.9), em(0.25), em(0.3), em(0.25));
    setLayout(makeColumn({panel}));
    layout()->setContentsMargins(em(), em(0.4), em(), 0);
    hide();

    connect(admit, &Button::clicked, this, &SeatRequestBar::letIn);
    connect(decline, &Button::clicked, this, [this] {
        const Guest guest = m_seating.unanswered().constFirst();
        m_desk.check(guest.table->queue().decline(guest.request));
    });
    connect(&m_seating, &PhoneSeating::changed, this, &SeatRequestBar::showFirst);
}

void SeatRequestBar::showFirst()
{
    const QList<Guest> open = m_seating.unanswered();
    const QString before = isHidden() ? QString() : m_text->text();
    setVisible(!open.isEmpty());
    if (open.isEmpty())
        return;
    m_text->setText(question(open.first()));
    m_more->setText(open.size() > 1 ? tr("%n more guest(s) waiting", nullptr, int(open.size() - 1)) : QString());
    if (m_text->text() != before)
        announce(m_text);
}

void SeatRequestBar::letIn()
{
    const Guest guest = m_seating.unanswered().constFirst();
    const Queued &request = guest.request;
    if (!m_desk.check(m_seating.admit(guest)) || guest.table->locks().seatOfPhone(request.player.phone))
        return;
    if (guest.table->queue().needsReset(request))
        askToResetSeat(m_desk.window(), *guest.table, *request.seat);
    else if (guest.table->summary().over)
        m_desk.say(tr("%1 joins the next match.").arg(isolated(request.name())));
    else if (guest.table->state().round())
        m_desk.say(tr("%1 joins after this round.").arg(isolated(request.name())));
}

} // namespace goodcard::phones
