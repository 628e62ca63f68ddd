#include "ui/phones/SeatMoves.h"

namespace goodcard::phones {

namespace {

/// A call for each thing that a phone can say in best card!
struct BestCardMoves {
    Table &table;
    Seat seat;
    QString ref;

    // A phone may use one id for all its looks and ballots, which then have no time.
    Attempt operator()(const Vote &vote) const
    {
        return table.attempt(bestcard::Ballot{seat, vote.choice, vote.vote},
                             {.isPhone = true, .ref = vote.when.isValid() ? ref : QString(), .at = vote.when});
    }

    Attempt operator()(const Peek &peek) const
    {
        return table.attempt(Look{seat}, {.isPhone = true, .round = peek.round});
    }
    Attempt operator()(const Back &call) const
    {
        return table.steward().back(seat, call.kind, call.about, !call.takeBack);
    }
    Attempt operator()(const StartTimer &) const { return table.windTimer({.isPhone = true}); }
    Attempt operator()(const SitOut &wish) const { return table.sitOut(seat, wish.sitsOut); }
    Attempt operator()(const GoHome &) const { return table.leave(seat); }
    Attempt operator()(const Say &said) const { return table.claimToHold(seat, said.card); }
    Attempt operator()(const auto &) const { return Refusal::OtherGame; }
};

/// The same for Good Boy!
struct GoodBoyMoves {
    Table &table;
    Seat seat;
    QString ref;

    Origin origin(const QDateTime &at = {}) const { return {.isPhone = true, .ref = ref, .at = at}; }

    Attempt operator()(const Entry &entry) const
    {
        if (entry.replaces)
            return amend(entry);
        const goodboy::PublicView &view = *table.state().goodBoy();
        Origin from = origin(entry.justNow ? withinMatch(view, entry.when) : entry.when);
        from.wantsDoubts = entry.check;
        const bool isTimed = view.rules.followCard && (entry.onTheSpot || !entry.justNow);
        const goodboy::Details details{entry.command.value_or(QString()), entry.quote.value_or(QString()),
                                       isTimed ? from.at : QDateTime()};
        return table.enter(entry.kind, seat, entry.other, details, from);
    }

    /// The request names only what changes.
    Attempt amend(const Entry &entry) const
    {
        const auto view = std::get<goodboy::SeatView>(table.seatView(seat));
        const auto former = std::ranges::find(view.entries, *entry.replaces, &goodboy::Fact::entry);
        if (former == view.entries.end() && entry.sameTime && !table.hasRef(ref))
            return Refusal::NoSuchEntry;
        goodboy::Amend amend = former != view.entries.end()
            ? amendOf(*former)
            : goodboy::Amend{.author = seat, .entry = entry.replaces, .when = entry.when};
        amend.kind = entry.kind;
        amend.other = entry.other;
        amend.details.command = entry.command.value_or(amend.details.command);
        amend.details.quote = entry.quote.value_or(amend.details.quote);
        // Where the count follows the card, a new time must not move the entry among its author's others.
        if (!entry.sameTime)
            (view.table.rules.followCard ? amend.details.happenedAt : amend.when) = entry.when;
        return table.attempt(amend, origin());
    }

    Attempt operator()(const Acknowledge &) const { return table.markBriefed(seat); }
    Attempt operator()(const Retract &retract) const
    {
        return table.attempt(goodboy::Withdraw{seat, retract.entry}, origin());
    }
    Attempt operator()(const Peek &peek) const
    {
        return table.attempt(Look{seat, peek.when.isValid()}, origin(peek.when));
    }
    Attempt operator()(const auto &) const { return Refusal::OtherGame; }
};

} // namespace

QString refOf(Seat seat, const Request &request)
{
    // With the seat in it, so that one phone's ids say nothing about another's.
    return QString::number(seat + 1) + '/' + request.id;
}

Attempt makeMove(Table &table, Seat seat, const Request &request)
{
    const QString ref = refOf(seat, request);
    if (table.kind() == GameKind::BestCard)
        return std::visit(BestCardMoves{table, seat, ref}, request.what);
    return std::visit(GoodBoyMoves{table, seat, ref}, request.what);
}

} // namespace goodcard::phones
