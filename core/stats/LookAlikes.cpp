#include "core/stats/LookAlikes.h"

#include "core/archive/People.h"

namespace goodcard {

QList<std::pair<Player, Player>> lookAlikesIn(Archive &archive, const Recap &recap)
{
    const auto firstPlayed = [&](const Player &player) {
        const QList<people::Appearance> all = people::appearancesOf(archive, player.id, -1);
        return all.value(all.size() - 1).at;
    };
    QList<std::pair<Player, Player>> pairs;
    for (qsizetype first = 0; first < recap.players.size(); ++first) {
        for (qsizetype second = first + 1; second < recap.players.size(); ++second) {
            const FameEntry &one = recap.players[first].fame;
            const FameEntry &other = recap.players[second].fame;
            if (!lookAlike(one.name, other.name) || people::haveMet(archive, one.id, other.id))
                continue;
            Player newer{one.id, one.label};
            Player older{other.id, other.label};
            if (firstPlayed(newer) < firstPlayed(older))
                std::swap(newer, older);
            pairs.append({newer, older});
        }
    }
    return pairs;
}

} // namespace goodcard
