#include "core/stats/Moments.h"

#include <QSet>

namespace goodcard {

namespace {

constexpr qsizetype quotesKept = 3;

Moment momentIn(const bestcard::RoundView &round, Moment::Kind kind, const QList<int> &players)
{
    Moment moment{.kind = kind, .at = round.endedAt, .verdict = round.verdict.kind, .wasRight = round.wasRight()};
    if (round.verdict.kind == bestcard::Choice::Player)
        moment.other = players[round.verdict.seat];
    return moment;
}

std::optional<Moment> contestedVote(const bestcard::RoundView &round, const QList<int> &players)
{
    Moment vote = momentIn(round, Moment::ClosestVote, players);
    bool contested = false;
    for (Seat seat = 0; seat < round.ballots.size(); ++seat) {
        if (!round.ballots[seat])
            continue;
        const bool agrees = round.ballots[seat] == round.verdict;
        ++(agrees ? vote.figure : vote.against);
        // The accused cannot agree.
        contested |= !agrees && round.verdict != bestcard::Choice::player(seat);
    }
    return contested && vote.figure > vote.against ? std::optional(vote) : std::nullopt;
}

Moment bluffIn(const bestcard::RoundView &round, const QList<int> &players)
{
    Moment bluff = momentIn(round, Moment::BoldestBluff, players);
    bluff.player = players[round.bestCard->seat];
    // A verdict that was given aloud is the whole table's.
    for (const Seat seat : seatsOf(round.seated)) {
        const std::optional<bestcard::Choice> said = round.ballots.value(seat, round.verdict);
        bluff.figure += seat != round.bestCard->seat && said && said != round.bestCard ? 1 : 0;
    }
    return bluff;
}

} // namespace

void MomentFinder::add(const goodboy::PublicView &table, const QList<int> &players)
{
    for (const goodboy::Event &event : table.card->events) {
        const goodboy::Fact &fact = event.fact;
        if (!event.gaveAnX() || fact.disputed || fact.author == goodboy::nobody
            || fact.details.quote.trimmed().isEmpty())
            continue;
        m_quotes.append({{.kind = Moment::Quote,
                          .at = event.time,
                          .player = players[fact.author],
                          .other = players[fact.other],
                          .quote = fact.details.quote.simplified()},
                         event.effect == goodboy::Event::PutOut});
    }
}

void MomentFinder::add(const bestcard::PublicView &table, const QList<int> &players)
{
    const auto closeness = [](const Moment &vote) { return std::pair(vote.against - vote.figure, vote.against); };
    for (const bestcard::RoundView &round : table.rounds) {
        if (!round.counted)
            continue;
        const std::optional<Moment> vote = contestedVote(round, players);
        if (vote && (!m_vote || closeness(*vote) > closeness(*m_vote)))
            m_vote = vote;
        if (round.outcome() != bestcard::Outcome::HolderEscaped)
            continue;
        if (const Moment bluff = bluffIn(round, players); bluff.figure > m_bluff.value_or(Moment()).figure)
            m_bluff = bluff;
    }
}

QList<Moment> MomentFinder::moments() const
{
    // Words that put someone out come first, and then the most elaborate. Each Handler is heard before any is twice.
    QList<Quoted> quotes = m_quotes;
    std::ranges::stable_sort(quotes, std::greater(),
                             [](const Quoted &one) { return std::pair(one.putOut, one.moment.quote.size()); });
    QSet<int> heard;
    QList<Moment> firsts;
    QList<Moment> repeats;
    for (const Quoted &one : std::as_const(quotes)) {
        (heard.contains(*one.moment.player) ? repeats : firsts).append(one.moment);
        heard.insert(*one.moment.player);
    }
    QList<Moment> moments;
    for (const std::optional<Moment> &moment : {m_vote, m_bluff}) {
        if (moment)
            moments.append(*moment);
    }
    return moments + (firsts + repeats).mid(0, quotesKept);
}

} // namespace goodcard
