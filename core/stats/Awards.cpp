#include "core/stats/Awards.h"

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
        if (!round.counted || !round.bestCard)
            continue;
        for (const auto &[seat, choice, times] : round.allBallots) {
            // The holder cannot vote for themselves, so their ballot is a bluff and not a guess.
            if (round.bestCard == bestcard::Choice::player(seat))
                continue;
            m_ballots[players[seat]] += times;
            m_rightBallots[players[seat]] += choice == round.bestCard ? times : 0;
        }
    }
}

int AwardCounter::traded(int one, int other) const
{
    const int made = m_catches.value({one, other});
    const int answered = m_catches.value({other, one});
    return one != other && made > 0 && answered > 0 ? made + answered : 0;
}

void AwardCounter::describe(QList<PartyPlayer> &players) const
{
    for (int player = 0; player < players.size(); ++player) {
        const auto asRival = [&](int other) { return Claim{traded(player, other)}; };
        players[player].ballots = m_ballots.value(player);
        players[player].rightBallots = m_rightBallots.value(player);
        players[player].rivals = leadersIn(Award::ArchRivals, players.size(), asRival).players;
    }
}

Award AwardCounter::archRivals() const
{
    Award award{.kind = Award::ArchRivals};
    const QList<std::pair<int, int>> pairs = m_catches.keys();
    for (const auto &[one, other] : pairs)
        award.figure = std::max(award.figure, traded(one, other));
    for (const auto &[one, other] : pairs) {
        if (award.figure == 0 || one > other || traded(one, other) != award.figure)
            continue;
        award.pairs.append({one, other});
        for (const int player : {one, other}) {
            if (!award.players.contains(player))
                award.players.append(player);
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
        mostBallots = std::max(mostBallots, player.ballots);
    // One lucky ballot does not beat a weekend of good ones.
    const auto asVoter = [&](int player) {
        const PartyPlayer &voter = players[player];
        return 2 * voter.ballots >= mostBallots ? Claim{voter.rightBallots, voter.ballots} : Claim();
    };
    QList<Award> awards{
        most(Award::BestBluffer, &Record::bluffsWon),
        leadersIn(Award::SharpestVoter, players.size(), asVoter),
        most(Award::BestHandler, &Record::catchesMade),
        most(Award::GoodestBoy, &Record::catchesSuffered),
        archRivals(),
        leadersIn(Award::BiggestComeback, players.size(), [&](int player) { return Claim{m_comebacks[player]}; }),
    };
    awards.removeIf([](const Award &award) { return award.players.isEmpty(); });
    return awards;
}

} // namespace goodcard
