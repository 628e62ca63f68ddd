#include "core/stats/Recap.h"

#include "core/stats/Awards.h"
#include "core/stats/Moments.h"

#include <numeric>

namespace goodcard {

namespace {

/// Puts the hall's players in order of wins, and renumbers its matches' entries to suit.
QList<PartyPlayer> rankPlayers(HallOfFame &hall)
{
    QList<int> winners(hall.matches.size());
    for (const FameEntry &entry : std::as_const(hall.players)) {
        for (const int match : entry.overall.wonMatches)
            ++winners[match];
    }
    QList<double> wins;
    for (const FameEntry &entry : std::as_const(hall.players)) {
        long double sum = 0;
        for (const int match : entry.overall.wonMatches)
            sum += 1.0L / winners[match];
        // Rounded, so that three thirds equal one win.
        wins.append(double(std::round(sum * 1e9L) / 1e9L));
    }
    QList<int> order(wins.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int entry) { return wins.at(entry); });

    QList<PartyPlayer> players;
    QList<int> placeOf(order.size());
    for (const int entry : std::as_const(order)) {
        placeOf[entry] = int(players.size());
        const bool level = !players.isEmpty() && players.last().wins == wins[entry];
        players.append({hall.players[entry], wins[entry], level ? players.last().rank : placeOf[entry] + 1});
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
    recap.awards = awards.awards(recap.players);
    recap.moments = moments.moments();
    return recap;
}

} // namespace goodcard
