#include "ui/bestcard/LookStages.h"

#include "ui/bestcard/CardPeek.h"
#include "ui/bestcard/RoundFaces.h"
#include "ui/privacy/PrivacyGuard.h"

namespace goodcard::bestcard {

LookStage::LookStage(Desk &desk, const std::shared_ptr<Match> &match, Seat seat)
    : Stage(desk, match)
    , m_seat(seat)
    , m_peek(new CardPeek(desk.settings().value(setting::togglePeek).toBool()))
{
    tell(tr("pass the laptop to %1.").arg(nameOf(seat)),
         tr("remember both. your noted card is somewhere at the table, and you can vouch for it."));
    setBody(m_peek);
    m_done = addPrimary("next", tr("skip this player"), [this] { passOn(); });
    addButton("skipLooks", tr("to the table"), Qt::Key_S, [this] { emit stepRequested({}); });
    setFocusProxy(m_peek);
    connect(m_peek, &CardPeek::asked, this, [this] { whenScreenIsPrivate(this->desk(), this, [this] { look(); }); });
    connect(new PrivacyGuard(desk.clock(), this), &PrivacyGuard::cover, m_peek, &CardPeek::cover);
}

void LookStage::refresh()
{
    if (isOnPhone(m_seat))
        passOn();
}

void LookStage::look()
{
    // The question about the room may have come between the press and now.
    if (!m_peek->isAsking())
        return;
    // The table is told first, and once for each turn at the laptop.
    m_looked = m_looked || submit(Look{m_seat});
    const SeatView hand = seatView(m_seat);
    if (!m_looked || !hand.noted || !hand.held)
        return;
    m_done->setLabel(tr("got it"));
    m_peek->showCards(*hand.noted, *hand.held);
}

void LookStage::passOn()
{
    const auto next =
        nextSeat(view(), m_seat, [this](Seat seat) { return round().looks[seat] == 0 && !isOnPhone(seat); });
    emit stepRequested(next ? Step{Step::Look, *next} : Step());
}

PickLookerStage::PickLookerStage(Desk &desk, const std::shared_ptr<Match> &match)
    : Stage(desk, match)
{
    tell(tr("who wants another look?"), tr("anyone may, and everyone sees that they did."));
    addTiles([this](Choice place) { return place.kind == Choice::Player && !isOnPhone(place.seat); },
             [this](Choice place) { emit stepRequested({Step::Look, place.seat}); });
    dressTiles([this](Choice place) { return openFace(view(), place); });
    addPrimary("back", tr("nobody"), [this] { emit stepRequested({}); });
}

} // namespace goodcard::bestcard
