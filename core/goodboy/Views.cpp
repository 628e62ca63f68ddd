#include "core/goodboy/Views.h"

#include "core/common/Referee.h"
#include "core/common/Text.h"
#include "core/goodboy/Telling.h"

#include <tuple>

namespace goodcard::goodboy {

namespace {

std::optional<int> newestEvent(const Play &play, const QList<Event> &events)
{
    for (int index = int(events.size()) - 1; index >= 0; --index) {
        if (events[index].fact == play.ledger.top().fact)
            return index;
    }
    return {};
}

CardView cardView(const State &state, const Tally &counted, const QStringList &names)
{
    const std::optional<Totals> &totals = state.play.totals;
    CardView card;
    card.catches = totals ? totals->catches : counted.catches;
    card.catches.resize(names.size());
    card.events = counted.events;
    if (!totals)
        card.handler = counted.handler;
    if (!state.rules.hidesCard())
        card.newest = newestEvent(state.play, counted.events);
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

std::optional<Hold> longestHold(const State &state, const QList<Event> &events, const QDateTime &end)
{
    if (state.told)
        return {};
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

QList<Fact> entriesIn(const Tally &counted)
{
    QList<Fact> entries;
    for (const Event &event : counted.events) {
        if (event.fact.entry > 0)
            entries.append(event.fact);
    }
    return entries;
}

TellingView tellingView(const State &state, const QStringList &names)
{
    const Tally counted = countSteps(state);
    const Pairing pairing = pairUp(counted.events, entriesIn(tally(state)));
    TellingView view{cardView(state, counted, names), pairing.untold, pairing.byStep};
    if (const auto *words = state.told->changes.isEmpty() ? nullptr : std::get_if<Retell>(&state.told->changes.top()))
        view.retold = words->step - 1;
    return view;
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
    if (view.over || !state.rules.hidesCard())
        view.card = cardView(state, state.play.totals ? Tally() : verdict(state), view.names);
    if (view.card || state.rules.openStart)
        view.firstHandler = state.firstHandler;
    if (state.isTelling())
        view.telling = tellingView(state, view.names);
    view.pinResets = state.pinResets.toList();
    if (!state.rules.secret && !state.isTelling())
        view.steps = state.history.steps();
    return view;
}

QList<SeatView> seatViews(const State &state)
{
    const PublicView table = publicView(state);
    QList<SeatView> views;
    for (Seat seat = 0; seat < table.names.size(); ++seat)
        views.append({.table = table, .seat = seat});
    if (state.rules.paper || state.play.totals)
        return views;

    const Tally counted = tally(state);
    for (SeatView &view : views) {
        view.marks = counted.marks[view.seat];
        view.handler = counted.handler == view.seat;
        view.firstHandler = state.firstHandler == view.seat;
        for (Seat row = 0; row < counted.marks.size(); ++row) {
            const bool readable = view.handler || table.card || row == view.seat;
            view.card.append(readable ? std::optional(counted.marks[row]) : std::nullopt);
        }
    }
    for (const Fact &entry : entriesIn(counted))
        views[entry.author].entries.append(entry);
    return views;
}

FinalView finalView(const State &state)
{
    const Tally counted = verdict(state);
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
    }
    return view;
}

CardView blankCard(const PublicView &view)
{
    CardView card{.catches = QList<int>(view.names.size(), 0), .handler = view.firstHandler};
    for (Seat seat = 0; seat < view.names.size(); ++seat)
        card.standings.append({.seat = seat, .name = view.names[seat]});
    return card;
}

CardView cardAfter(const PublicView &view, qsizetype events)
{
    CardView card = blankCard(view);
    card.events = view.card->events.first(events);
    for (const Event &event : std::as_const(card.events)) {
        const Fact &fact = event.fact;
        card.handler = event.handlerAfter;
        if (event.gaveAnX())
            ++card.standings[fact.other].score;
        if (event.gaveAnX() && fact.author != nobody)
            ++card.catches[fact.author];
        if (fact.kind == Fact::Left)
            card.standings[fact.author].left = view.card->standings[fact.author].left;
        if (fact.kind == Fact::Adjustment) {
            int &marks = card.standings[fact.author].score;
            marks = std::clamp(marks + fact.amount, 0, view.rules.marksToLose);
        }
    }
    for (Standing &standing : card.standings)
        standing.out = standing.score >= view.rules.marksToLose;
    return card;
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

bool holdsSecrets(const State &state)
{
    return state.rules.secret && !state.play.isOver();
}

QStringList usualCommands()
{
    //: The commands of Good Boy!, as said to a dog.
    return {GoodBoyText::tr("Fetch"), GoodBoyText::tr("Sit"),   GoodBoyText::tr("Come"),   GoodBoyText::tr("Stay"),
            GoodBoyText::tr("Shake"), GoodBoyText::tr("Speak"), GoodBoyText::tr("Drop it")};
}

} // namespace goodcard::goodboy
