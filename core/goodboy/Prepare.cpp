#include "core/goodboy/Prepare.h"

#include "core/goodboy/Tally.h"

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

/// Now, but inside the match, and not before earlier entries if the system clock was set back.
QDateTime defaultEntryTime(const State &state, Seat author, const QDateTime &now)
{
    const QDateTime time = std::max({now, state.startsAt, latestKnownTo(state, author)});
    return state.endsAt.isValid() ? std::min(time, state.endsAt) : time;
}

} // namespace

void prepare(const State &state, Stamped<Move> &stamped, const QDateTime &now, Dice &)
{
    if (const std::optional<Seat> author = authorOf(stamped.move)) {
        const bool running = !state.endsAt.isValid() || now <= state.endsAt;
        // A time in the future comes from a phone whose clock is fast.
        if (!stamped.at.isValid() || (running && stamped.at > now))
            stamped.at = defaultEntryTime(state, *author, now);
        return;
    }
    stamped.at = now;
    if (auto *look = std::get_if<Look>(&stamped.move))
        look->readCard = tally(state).handler == look->seat;
}

} // namespace goodcard::goodboy
