#include "ui/bestcard/Steps.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/bestcard/CardPeek.h"
#include "ui/privacy/PrivacyGuard.h"
#include "ui/privacy/RoomQuestion.h"

namespace goodcard::bestcard {

LookStep::LookStep(Table &table, Settings &settings, Seat seat)
    : StepPanel(table)
    , m_seat(seat)
    , m_peek(new CardPeek(settings.get(setting::togglePeek)))
{
    tell(state().practice ? Text::tr("look at your two cards.")
                          : Text::tr("pass the laptop to %1.").arg(table.nameOf(seat)),
         tr("remember both. your noted card is somewhere at the table, and you can vouch for it."));
    setBody(m_peek);
    const auto goOn = [this] { m_table.takeTurn(state().nextLook(m_seat)); };
    m_done = addPrimary("next", tr("got it"), goOn);
    // It keeps its place, so that one click too many skips nobody.
    QSizePolicy policy = m_done->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_done->setSizePolicy(policy);
    m_done->hide();
    m_skip = addButton("skipLook", state().practice ? tr("go on") : Text::tr("skip this player"), Qt::Key_S, goOn);
    if (!state().practice)
        addWayOut("skipLooks");
    setFocusProxy(m_peek);
    connect(m_peek, &CardPeek::asked, this, [this, &settings] {
        if (state().practice)
            look();
        else
            whenScreenIsPrivate(settings, m_table, this, [this] { look(); });
    });
    connect(new PrivacyGuard(table.clock(), this), &PrivacyGuard::cover, m_peek, &CardPeek::cover);
}

void LookStep::look()
{
    // The question about the room may have come between the press and now.
    if (!m_peek->isAsking())
        return;
    // The table is told first, and once for each turn at the laptop.
    m_looked = m_looked || m_table.play(Look{m_seat});
    const SeatView hand = seatView(m_seat);
    if (!m_looked || !hand.noted || !hand.held)
        return;
    m_skip->hide();
    m_done->show();
    m_peek->showCards(*hand.noted, *hand.held);
}

PickLookerStep::PickLookerStep(Table &table)
    : StepPanel(table)
{
    tell(tr("who wants to look?"), tr("anyone may, and everyone sees that they did."));
    addTiles([this](Choice place) { m_table.takeTurn({Turn::Look, place.seat}); });
    prompt(Prompt::Look, [this](Choice place) {
        return place.kind == Choice::Player && state().seats[place.seat].place == PlayedAt::Laptop;
    });
    dressOpenTiles();
    addWayOut("stepBack");
}

} // namespace goodcard::bestcard
