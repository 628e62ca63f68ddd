#include "core/goodboy/Prepare.h"

#include "core/goodboy/Tally.h"
#include "core/goodboy/Views.h"

namespace goodcard::goodboy {

namespace {

std::optional<Seat> authorOf(const Move &move)
{
    if (const auto *caught = std::get_if<Catch>(&move))
        return caught->by;
    if (const auto *challenge = std::get_if<Challenge>(&move))
        return challenge->holder;
    return {};
}

Details *detailsOf(Move &move)
{
    return std::visit(
        [](auto &made) -> Details * {
            if constexpr (requires { made.details; })
                return &made.details;
            return nullptr;
        },
        move);
}

/// The latest time that the author knows to be written. Other players' secret times must not show in their own.
QDateTime latestKnownTo(const State &state, Seat author)
{
    if (!state.rules.secret)
        return state.play.latestFactAt;
    QDateTime latest;
    const QList<Event> events = tally(state).events;
    for (const Event &event : events) {
        if (event.fact.author == author && event.fact.entry > 0)
            latest = event.fact.at;
    }
    return latest;
}

} // namespace

void prepare(const State &state, Stamped<Move> &stamped, const QDateTime &now, Dice &)
{
    if (Details *details = detailsOf(stamped.move); details && details->happenedAt.isValid())
        details->happenedAt = withinMatch(state, std::min(details->happenedAt, now));
    // A reading that was made out of reach keeps its time, whoever has the card by now.
    if (const auto *look = std::get_if<Look>(&stamped.move); look && look->readCard && stamped.at.isValid()) {
        stamped.at = std::min(stamped.at, now);
        return;
    }
    if (const std::optional<Seat> author = authorOf(stamped.move)) {
        const bool running = !state.endsAt.isValid() || now <= state.endsAt;
        // A time in the future comes from a phone whose clock is fast. If `now` has been set back, so has the time
        // that a phone or a form gives for what has just happened.
        const QDateTime latest = latestKnownTo(state, *author);
        const bool justNow = now < latest && stamped.at.secsTo(now) < 60;
        if (!stamped.at.isValid() || (running && (stamped.at > now || justNow)))
            stamped.at = withinMatch(state, std::max(now, latest));
        return;
    }
    // On an open card, what is entered after the deadline must be able to follow what the host did meanwhile.
    const auto isOneOf = [&]<class... M>() { return (std::holds_alternative<M>(stamped.move) || ...); };
    const bool changesCard = isOneOf.operator()<HandOver, Adjust, Join, Leave, Rejoin>();
    stamped.at = changesCard && !state.rules.hidesCard() && !state.play.isOver() ? withinMatch(state, now) : now;
    if (auto *look = std::get_if<Look>(&stamped.move))
        look->readCard = tally(state).handler == look->seat;
}

Objection checkLive(const State &state, const Move &move, const QDateTime &now)
{
    const auto *amend = std::get_if<Amend>(&move);
    if (!amend || amend->when <= std::max({now, state.startsAt, state.play.finishedAt}))
        return {};
    return amend->when > latestKnownTo(state, amend->author) ? Objection(Refusal::StillToCome) : Objection();
}

} // namespace goodcard::goodboy
