#include "ui/bestcard/Steps.h"

#include "core/bestcard/Bot.h"
#include "ui/common/BestCardWords.h"

namespace goodcard::bestcard {

ClaimStep::ClaimStep(Table &table, Seat seat)
    : StepPanel(table)
{
    const SeatView hand = seatView(seat);
    const Talk &talk = state().talk;
    tell(tr("what do you say that you hold?"),
         tr("you noted: %1. you hold: %2.").arg(words::cardName(*hand.noted), words::cardName(*hand.held)));
    addTiles();
    dressOpenTiles();

    QList<Card> offered{Card::Best};
    const auto offer = [&](Card card, const QString &why) {
        if (offered.contains(card))
            return;
        //: What a player says aloud; %1 is a drawing, such as "kite".
        addButton(QStringLiteral("claim%1").arg(offered.size()), tr("“%1.”").arg(words::cardName(card)),
                  numberKey(offered.size() - 1),
                  [this, seat, card] {
                      Talk more = state().talk;
                      more.claims[seat] = card;
                      m_table.setTalk(more);
                  })
            ->setDetail(why);
        offered.append(card);
    };
    offer(*hand.held, tr("the truth"));
    offer(*hand.noted, tr("a lie: your noted card"));
    const auto isAnothers = [&](const std::optional<Card> &card) { return card && !offered.contains(*card); };
    if (const auto copied = std::ranges::find_if(talk.claims, isAnothers); copied != talk.claims.end())
        offer(**copied, tr("a lie: another’s claim"));
    offer(bot::madeUpCard(hand, talk), tr("a lie: made up"));
    setFocusProxy(buttons()->itemAt(0)->widget());
}

} // namespace goodcard::bestcard
