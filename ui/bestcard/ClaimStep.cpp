#include "ui/bestcard/Steps.h"

#include "core/bestcard/Bot.h"
#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"

namespace goodcard::bestcard {

ClaimStep::ClaimStep(Table &table, Seat seat)
    : StepPanel(table)
{
    const SeatView hand = seatView(seat);
    tell(Text::tr("what do you say that you hold?"),
         Text::tr("you noted: %1. you hold: %2.").arg(words::cardName(*hand.noted), words::cardName(*hand.held)));
    addTiles();
    dressOpenTiles();

    const QList<bot::Claim> claims = bot::claimsOpenTo(hand, state().talk);
    for (qsizetype index = 0; index < claims.size(); ++index) {
        const Card card = claims[index].card;
        addButton(QStringLiteral("claim%1").arg(index + 1), words::claim(card), numberKey(index), [this, seat, card] {
            m_table.check(m_table.claimToHold(seat, card));
        })->setDetail(words::claimKind(claims[index].kind));
    }
    setFocusProxy(buttons()->itemAt(0)->widget());
}

} // namespace goodcard::bestcard
