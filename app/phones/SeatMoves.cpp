#include "app/phones/SeatMoves.h"

#include "core/goodboy/Doubts.h"

namespace goodcard::phones {

namespace {

/// A call for each thing that a phone can say in best card!
struct BestCardMoves {
    Table &table;
    bestcard::SeatView view;
    QString ref;

    Attempt operator()(const Vote &vote) const
    {
        const bool isCurrent = view.table.round && view.table.round->vote == vote.vote;
        if (isCurrent && view.ballot == vote.choice)
            return {};
        if (isCurrent && view.ballot && vote.when.isValid() && vote.when < table.lastLaptopBallot(view.seat))
            return Refusal::LaptopBallotStands;
        return table.attemptJson(
            writeMove(bestcard::Ballot{view.seat, vote.choice, vote.vote}, {}, vote.when.isValid() ? ref : QString()));
    }

    Attempt operator()(const Peek &peek) const
    {
        const std::optional<bestcard::OpenRoundView> &round = view.table.round;
        const bool isLate = peek.round && (!round || round->serial != peek.round);
        // The laptop shows how often a player has looked, and a nervous holder must not stand out.
        return isLate || (round && round->looks.value(view.seat) > 0) ? Attempt() : table.attempt(Look{view.seat});
    }

    Attempt operator()(const auto &) const { return Refusal::OtherGame; }
};

/// The same for Good Boy!
struct GoodBoyMoves {
    Table &table;
    goodboy::SeatView view;
    QString ref;

    Attempt play(const auto &move, const QDateTime &at = {}) const
    {
        return table.attemptJson(writeMove(move, at, ref));
    }

    Attempt operator()(const Entry &entry) const
    {
        if (entry.replaces)
            return amend(entry);
        const QDateTime at = entry.justNow ? withinMatch(view.table, entry.when) : entry.when;
        const bool isTimed = view.table.rules.followCard && (entry.onTheSpot || !entry.justNow);
        const goodboy::Details details{entry.command.value_or(QString()), entry.quote.value_or(QString()),
                                       isTimed ? at : QDateTime()};
        return (entry.check ? checkLikely(view.table, view.seat, entry.other) : Attempt()).then([&] {
            return table.attemptJson(writeEntry(entry.kind, view.seat, entry.other, at, ref, details));
        });
    }

    Attempt amend(const Entry &entry) const
    {
        const auto former = std::ranges::find(view.entries, *entry.replaces, &goodboy::Fact::entry);
        if (former == view.entries.end() && entry.sameTime)
            return Refusal::NoSuchEntry;
        goodboy::Amend amend = former != view.entries.end()
            ? amendOf(*former)
            : goodboy::Amend{.author = view.seat, .entry = entry.replaces, .when = entry.when};
        amend.kind = entry.kind;
        amend.other = entry.other;
        amend.details.command = entry.command.value_or(amend.details.command);
        amend.details.quote = entry.quote.value_or(amend.details.quote);
        // Where the count follows the card, a new time must not move the entry among its author's others.
        if (!entry.sameTime)
            (view.table.rules.followCard ? amend.details.happenedAt : amend.when) = entry.when;
        return play(amend);
    }

    Attempt operator()(const Acknowledge &) const { return table.markBriefed(view.seat); }
    Attempt operator()(const Retract &retract) const { return play(goodboy::Withdraw{view.seat, retract.entry}); }
    Attempt operator()(const Peek &peek) const
    {
        return peek.when.isValid() ? play(Look{view.seat, true}, peek.when) : table.attempt(Look{view.seat});
    }
    Attempt operator()(const auto &) const { return Refusal::OtherGame; }
};

/// The first version of the protocol lets a phone use one id for all its looks and ballots, which then have no time.
bool isMadeOnce(const Request &request)
{
    if (const auto *vote = std::get_if<Vote>(&request.what))
        return vote->when.isValid();
    const auto *peek = std::get_if<Peek>(&request.what);
    return !peek || peek->when.isValid();
}

} // namespace

QString refOf(Seat seat, const Request &request)
{
    // With the seat in it, so that one phone's ids say nothing about another's.
    return QString::number(seat + 1) + '/' + request.id;
}

Attempt makeMove(Table &table, Seat seat, const Request &request)
{
    const QString ref = refOf(seat, request);
    if (isMadeOnce(request) && table.hasRef(ref))
        return {};
    // The rules allow corrections after the end, but those are the host's. A late reading is for the rules to judge.
    if (table.summary().over && !(std::holds_alternative<Peek>(request.what) && isMadeOnce(request)))
        return Refusal::MatchOver;
    const SeatView view = table.seatView(seat);
    if (const auto *hand = std::get_if<bestcard::SeatView>(&view))
        return std::visit(BestCardMoves{table, *hand, ref}, request.what);
    return std::visit(GoodBoyMoves{table, std::get<goodboy::SeatView>(view), ref}, request.what);
}

} // namespace goodcard::phones
