#include "core/stats/Awards.h"

#include <QSet>

namespace goodcard {

namespace {

struct Claim {
    int figure = 0;
    int outOf = 0;

    /// The better share, then the higher count.
    std::strong_ordering operator<=>(const Claim &other) const
    {
        return std::pair(qint64(figure) * other.outOf, figure)
            <=> std::pair(qint64(other.figure) * outOf, other.figure);
    }
    bool operator==(const Claim &) const = default;
};

/// With all who have the best claim, or nobody.
Award leadersIn(Award::Kind kind, qsizetype players, const std::function<Claim(int)> &claimOf)
{
    Award award{.kind = kind};
    for (int player = 0; player < players; ++player) {
        const Claim claim = claimOf(player);
        const Claim best{award.figure, award.outOf};
        if (claim.figure > 0 && claim > best)
            award = {kind, {player}, claim.figure, claim.outOf};
        else if (claim.figure > 0 && claim == best)
            award.players.append(player);
    }
    return award;
}

void spread(QList<Award> &awards)
{
    // Those that leave no choice come first. The rivals are a pair, and not two equals.
    std::ranges::stable_sort(
        awards, {}, [](const Award &award) { return award.kind == Award::ArchRivals ? 0 : award.players.size(); });
    QSet<int> honoured;
    for (Award &award : awards) {
        QList<int> without = award.players;
        without.removeIf([&](int player) { return honoured.contains(player); });
        if (!without.isEmpty() && award.kind != Award::ArchRivals)
            award.players = without;
        honoured.unite({without.cbegin(), without.cend()});
    }
    std::ranges::sort(awards, {}, &Award::kind);
}

} // namespace

void AwardCounter::add(const goodboy::PublicView &table, const QList<int> &players)
{
    for (const goodboy::Event &event : table.card->events) {
        if (event.gaveAnX() && event.fact.author != goodboy::nobody)
            ++m_catches[{players[event.fact.author], players[event.fact.other]}];
    }
}

void AwardCounter::add(const bestcard::PublicView &table, const QList<int> &players)
{
    for (const bestcard::RoundView &round : table.rounds) {
        const QList<Seat> seats = round.counted ? seatsOf(round.contenders()) : QList<Seat>();
        int lead = std::numeric_limits<int>::min();
        for (const Seat seat : seats)
            lead = std::max(lead, round.totals[seat]);
        for (const Seat seat : seats) {
            if (table.standings[seat].winner)
                m_comebacks[players[seat]] = std::max(m_comebacks.value(players[seat]), lead - round.totals[seat]);
        }
    }
}

std::optional<Award> AwardCounter::rivals(const QList<Award> &others) const
{
    const auto leadsNothing = [&](int player) {
        return int(std::ranges::none_of(others, [&](const Award &award) { return award.players.contains(player); }));
    };
    std::optional<Award> award;
    std::pair<int, int> best;
    for (const auto [pair, catches] : m_catches.asKeyValueRange()) {
        const auto [one, other] = pair;
        const int answered = one < other ? m_catches.value({other, one}) : 0;
        const std::pair claim(catches + answered, leadsNothing(one) + leadsNothing(other));
        if (answered > 0 && claim > best) {
            best = claim;
            award = {Award::ArchRivals, {one, other}, claim.first};
        }
    }
    return award;
}

QList<Award> AwardCounter::awards(const QList<PartyPlayer> &players) const
{
    const auto most = [&](Award::Kind kind, int Record::*count) {
        return leadersIn(kind, players.size(), [&](int player) { return Claim{players[player].fame.overall.*count}; });
    };
    int mostBallots = 0;
    for (const PartyPlayer &player : players)
        mostBallots = std::max(mostBallots, player.fame.overall.ballotsCast);
    // One lucky ballot does not beat a weekend of good ones.
    const auto asVoter = [&](int player) {
        const Record &record = players[player].fame.overall;
        return 2 * record.ballotsCast >= mostBallots ? Claim{record.ballotsRight, record.ballotsCast} : Claim();
    };
    QList<Award> awards{
        most(Award::BestBluffer, &Record::bluffsWon),
        leadersIn(Award::SharpestVoter, players.size(), asVoter),
        most(Award::BestHandler, &Record::catchesMade),
        most(Award::GoodestBoy, &Record::catchesSuffered),
        leadersIn(Award::BiggestComeback, players.size(), [&](int player) { return Claim{m_comebacks[player]}; }),
    };
    awards.removeIf([](const Award &award) { return award.players.isEmpty(); });
    if (const std::optional<Award> pair = rivals(awards))
        awards.append(*pair);
    spread(awards);
    return awards;
}

} // namespace goodcard
