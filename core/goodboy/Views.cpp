#include "core/goodboy/Views.h"

#include "core/common/Referee.h"
#include "core/common/Text.h"
#include "core/goodboy/Tally.h"

#include <tuple>

namespace goodcard::goodboy {

namespace {

CardView cardView(const State &state, const QStringList &names)
{
    const std::optional<Totals> &totals = state.play.totals;
    const Tally counted = totals ? Tally() : tally(state);
    CardView card;
    card.catches = totals ? totals->catches : counted.catches;
    card.catches.resize(names.size());
    card.events = counted.events;
    if (!totals)
        card.handler = counted.handler;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        const int marks = totals ? totals->marks[seat] : counted.marks[seat];
        card.standings.append({.seat = seat,
                               .name = names[seat],
                               .score = marks,
                               .out = marks >= state.rules.marksToLose,
                               .left = totals ? !state.play.seated[seat] : counted.left[seat]});
    }
    assignRanks(card.standings, state.play.isOver(), [&](const Standing &standing) {
        const int tieBreak = state.rules.catchesBreakTies ? -card.catches.at(standing.seat) : 0;
        return std::tuple(counted.survivor != standing.seat, standing.score, tieBreak);
    });
    return card;
}

QDateTime endOf(const State &state, const Tally &counted)
{
    if (counted.survivor && !state.play.totals)
        return counted.survivedAt;
    const QDateTime &finishedAt = state.play.finishedAt;
    if (state.endsAt.isValid() && (!finishedAt.isValid() || state.endsAt < finishedAt))
        return state.endsAt;
    return std::max(finishedAt, state.play.latestFactAt);
}

std::optional<Hold> longestHold(const State &state, const QList<Event> &events, const QDateTime &end)
{
    // A time that is not known could hide the longest, or lengthen another.
    if (state.rules.followCard && std::ranges::any_of(events, [](const Event &event) {
            return event.handlerAfter != event.handlerBefore && !event.time.isValid();
        }))
        return {};
    std::optional<Hold> longest;
    Seat holder = state.firstHandler;
    QDateTime since = state.startsAt;
    const auto release = [&](const QDateTime &at) {
        const qint64 seconds = since.secsTo(std::min(at, end));
        if (seconds > (longest ? longest->seconds : 0))
            longest = Hold{holder, seconds};
    };
    for (const Event &event : events) {
        if (event.handlerAfter == holder && !event.gap)
            continue;
        // Across a gap nobody knows when the card moved, so that hold is not measured.
        if (!event.gap)
            release(event.time);
        holder = event.handlerAfter;
        since = event.time;
    }
    release(end);
    return longest;
}

/// Author by author, each in their own order.
QList<Fact> entriesByAuthor(const QList<Event> &events)
{
    QList<Fact> entries;
    for (const Event &event : events) {
        if (event.fact.entry > 0)
            entries.append(event.fact);
    }
    std::ranges::stable_sort(entries, {}, &Fact::author);
    return entries;
}

} // namespace

PublicView publicView(const State &state)
{
    PublicView view;
    view.rules = state.rules;
    view.names = labelsFor(namesIn(state));
    view.seated = state.play.seated;
    view.commands = state.commands ? *state.commands : usualCommands();
    view.startsAt = state.startsAt;
    view.endsAt = state.endsAt;
    view.over = state.play.isOver();
    if (view.over || (!state.rules.secret && !state.rules.paper))
        view.card = cardView(state, view.names);
    view.pinResets = state.pinResets.toList();
    if (!state.rules.secret)
        view.steps = state.history.steps();
    return view;
}

SeatView seatView(const State &state, Seat seat)
{
    const Tally counted = tally(state);
    SeatView view{.table = publicView(state), .seat = seat};
    if (state.rules.paper || state.play.totals)
        return view;
    view.marks = counted.marks[seat];
    view.out = view.marks >= state.rules.marksToLose;
    view.handler = counted.handler == seat;
    view.lastOneIn = counted.survivor == seat;
    for (Seat row = 0; row < counted.marks.size(); ++row) {
        const bool readable = view.handler || view.table.card || row == seat;
        view.card.append(readable ? std::optional(counted.marks[row]) : std::nullopt);
    }
    view.firstHandler = state.firstHandler == seat;
    QList<int> mentions(counted.marks.size(), 0);
    for (const Fact &entry : entriesByAuthor(counted.events)) {
        if (entry.author == seat)
            view.entries.append(entry);
        if (entry.other == seat)
            view.mentions.append(
                {entry.author, ++mentions[entry.author], entryKindOf(entry), entry.details, entry.disputed});
    }
    return view;
}

FinalView finalView(const State &state)
{
    const Tally counted = tally(state);
    FinalView view{
        .table = publicView(state), .fromPaper = state.play.totals.has_value(), .endedAt = endOf(state, counted)};
    const QList<int> catches = view.table.card.value_or(CardView()).catches;
    const int most = *std::max_element(catches.begin(), catches.end());
    for (Seat seat = 0; most > 0 && seat < catches.size(); ++seat) {
        if (catches[seat] == most)
            view.bestHandlers.append(seat);
    }
    if (!view.fromPaper) {
        view.longestHold = longestHold(state, counted.events, view.endedAt);
        view.withdrawn = counted.withdrawn;
        view.readings = state.readings.toList();
        std::ranges::stable_sort(view.readings, {}, &Reading::at);
        view.disputed = entriesByAuthor(counted.events);
        view.disputed.removeIf(std::not_fn(&Fact::disputed));
    }
    return view;
}

bool catchesWouldSettleTie(const PublicView &view)
{
    if (!view.over)
        return false;
    const Standing first = byRank(view.card->standings).first();
    return std::ranges::any_of(view.card->standings, [&](const Standing &other) {
        return !other.left && other.score == first.score
            && view.card->catches[other.seat] != view.card->catches[first.seat];
    });
}

Amend amendOf(const Fact &entry)
{
    return {entry.author, entry.entry, entryKindOf(entry), entry.other, entry.at, entry.details};
}

std::optional<Amend> mendOf(const PublicView &view, qsizetype gap, EntryKind kind)
{
    const QList<Event> &events = view.card->events;
    const Fact &next = events[gap].fact;
    Amend amend{.author = events[gap].handlerBefore, .kind = kind, .other = next.author, .when = view.startsAt};
    // It has to come after what counts before it: where the card is followed, only after its author's own entries.
    for (const Event &event : events.first(gap)) {
        if (!view.rules.followCard || (event.fact.author == amend.author && event.fact.entry > 0))
            amend.when = std::max(amend.when, event.fact.at);
    }
    if (view.rules.followCard) {
        amend.when = amend.when.isValid() ? amend.when : next.at;
        return amend;
    }
    if (amend.when >= next.at)
        return {};
    amend.when = std::max(amend.when, next.at.addSecs(-60));
    return amend;
}

bool holdsSecrets(const State &state)
{
    return state.rules.secret && !state.play.isOver();
}

QStringList usualCommands()
{
    //: The commands of Good Boy!, as said to a dog.
    return {Text::tr("Fetch"), Text::tr("Sit"),   Text::tr("Come"),   Text::tr("Stay"),
            Text::tr("Shake"), Text::tr("Speak"), Text::tr("Drop it")};
}

} // namespace goodcard::goodboy
