#include "core/stats/Recap.h"

#include "core/stats/Awards.h"
#include "core/stats/Moments.h"
#include "core/stats/Ranking.h"

#include <numeric>

namespace goodcard {

namespace {

/// Puts the hall's players in order of wins, and renumbers its matches' entries to suit.
QList<PartyPlayer> rankPlayers(HallOfFame &hall)
{
    QList<PartyPlayer> players;
    QList<int> placeOf(hall.players.size());
    for (const Placing &placing : ranking(hall, Measure::Wins)) {
        placeOf[placing.entry] = int(players.size());
        players.append({hall.players[placing.entry], placing.value, placing.rank});
    }
    for (PastMatch &match : hall.matches) {
        for (int &entry : match.entries)
            entry = placeOf[entry];
    }
    return players;
}

Recap standingsIn(HallOfFame &hall, const Party &party)
{
    return {.party = party, .matches = int(hall.matches.size()), .players = rankPlayers(hall)};
}

} // namespace

QList<Award> Award::pairByPair() const
{
    QList<Award> awards;
    for (const auto &[one, other] : pairs)
        awards.append({kind, {one, other}, figure});
    return pairs.isEmpty() ? QList{*this} : awards;
}

QList<int> Recap::champions() const
{
    QList<int> indexes(std::ranges::count_if(players, &PartyPlayer::isChampion));
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

QStringList Recap::labelsOf(const QList<int> &indexes) const
{
    QStringList labels;
    for (const int index : indexes)
        labels.append(players.at(index).fame.label);
    return labels;
}

std::optional<int> Recap::indexOf(const QString &playerId) const
{
    const auto found = std::ranges::find_if(players, [&](const PartyPlayer &player) {
        return player.fame.id == playerId || std::ranges::count(player.fame.merged, playerId, &Player::id) > 0;
    });
    return found == players.end() ? std::nullopt : std::optional(int(found - players.begin()));
}

Result<Recap> partyStandings(Archive &archive, const Party &party)
{
    return hallOfFame(archive, party.from, party.to).map([&](HallOfFame &&hall) { return standingsIn(hall, party); });
}

Result<Recap> recapOf(Archive &archive, const Party &party)
{
    Result<HallOfFame> hall = hallOfFame(archive, party.from, party.to);
    if (!hall)
        return failure(hall.error());
    Recap recap = standingsIn(*hall, party);
    if (recap.matches == 0)
        return recap;

    AwardCounter awards;
    MomentFinder moments;
    QDateTime began = hall->matches.first().playedAt;
    for (const PastMatch &match : std::as_const(hall->matches)) {
        recap.matchIds.append(match.id);
        const Result<Replay> stored = archive.load(match.id);
        if (!stored)
            return failure(stored.error());
        // Another window may have reopened it meanwhile.
        const PublicView view = stored->game.publicView();
        if (!isOver(view) || namesOf(view).size() != match.entries.size())
            continue;
        std::visit(
            [&](const auto &table) {
                awards.add(table, match.entries);
                moments.add(table, match.entries);
                began = table.startsAt.isValid() ? std::min(began, table.startsAt) : began;
            },
            view);
        if (const auto *table = std::get_if<bestcard::PublicView>(&view))
            recap.rounds += table->roundsCounted();
    }
    for (const PartyPlayer &player : std::as_const(recap.players))
        recap.catches += player.fame.overall.catchesSuffered;
    recap.days = {std::max(began, party.from).toLocalTime().date(), hall->matches.last().playedAt.toLocalTime().date()};
    awards.describe(recap.players);
    recap.awards = awards.awards(recap.players);
    recap.moments = moments.moments();
    return recap;
}

} // namespace goodcard
