#include "core/bestcard/Talk.h"

#include <QSet>

namespace goodcard::bestcard {

QList<Seat> Talk::claimants(Card card) const
{
    QList<Seat> seats;
    for (Seat seat = 0; seat < claims.size(); ++seat) {
        if (claims[seat] == card)
            seats.append(seat);
    }
    return seats;
}

std::optional<Card> Talk::contested() const
{
    for (const std::optional<Card> &card : claims) {
        if (card && claims.count(card) > 1)
            return card;
    }
    return {};
}

std::optional<Seat> Talk::unvouched() const
{
    for (Seat seat = 0; seat < claims.size(); ++seat) {
        if (claims[seat] && !vouches.contains(claims[seat]))
            return seat;
    }
    return {};
}

int Talk::contradictions(Choice place, int players) const
{
    int count = 0;
    QSet<int> inPlay;
    for (const BySeat<Card> &said : {claims, vouches}) {
        QSet<int> named;
        for (Seat seat = 0; seat < said.size(); ++seat) {
            if (!said[seat] || place == Choice::player(seat))
                continue;
            // No card is held twice, or noted twice.
            count += named.contains(int(*said[seat])) ? 1 : 0;
            named.insert(int(*said[seat]));
        }
        inPlay.unite(named);
    }
    // As many pretty good cards are in play as there are players.
    return count + std::max(0, int(inPlay.size()) - players);
}

} // namespace goodcard::bestcard
