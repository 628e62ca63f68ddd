#include "core/goodboy/Tally.h"

#include "core/goodboy/Counter.h"
#include "core/goodboy/Following.h"
#include "core/goodboy/Telling.h"
#include "core/goodboy/TrueOrder.h"

#include <QHash>
#include <QMap>

namespace goodcard::goodboy {

namespace {

/// Each entry as last written. A rewritten one keeps its place, since equal times keep the order of entry.
QList<LedgerLine> currentLines(const Play &play)
{
    QList<LedgerLine> current;
    QHash<std::pair<Seat, int>, qsizetype> places;
    const QList<LedgerLine> lines = play.ledger.toList();
    for (const LedgerLine &line : lines) {
        const std::pair id(line.fact.author, line.fact.entry);
        const qsizetype place = line.fact.entry > 0 ? places.value(id, -1) : -1;
        if (place < 0) {
            places.insert(id, current.size());
            current.append(line);
        } else if (line.withdraws) {
            current[place].withdraws = true;
        } else if (line.disputes) {
            current[place].fact.disputed = *line.disputes;
        } else {
            // An author cannot be rid of a dispute by writing the same thing again.
            const Fact former = std::exchange(current[place], line).fact;
            current[place].fact.disputed =
                former.disputed && former.kind == line.fact.kind && former.other == line.fact.other;
        }
    }
    return current;
}

Tally countByTime(const State &state, const QList<Fact> &facts)
{
    // An open match that took a joiner was still running, so there a joiner counts from the start.
    QList<Seat> absent;
    for (const Fact &fact : facts) {
        if (fact.kind == Fact::Joined && state.rules.secret)
            absent.append(fact.author);
    }
    Counter counter(state, absent);
    for (const Fact &fact : facts)
        counter.count(fact);
    return counter.result();
}

void addTimes(QList<Event> &events, const Rules &rules)
{
    QDateTime latest;
    for (Event &event : events) {
        const QDateTime time = rules.followCard && event.fact.entry > 0 ? event.fact.details.happenedAt : event.fact.at;
        if (time.isValid() && time >= latest)
            latest = event.time = time;
    }
}

} // namespace

Tally tally(const State &state)
{
    QList<Fact> facts;
    QList<Fact> withdrawn;
    const QList<LedgerLine> lines = currentLines(state.play);
    for (const LedgerLine &line : lines)
        (line.withdraws ? withdrawn : facts).append(line.fact);
    // A fact without a time (a null one sorts first) comes only from a file that has no times so far.
    std::stable_sort(facts.begin(), facts.end(), [](const Fact &a, const Fact &b) { return a.at < b.at; });

    Tally result = state.rules.followCard ? followCard(state, facts) : countByTime(state, facts);
    addTimes(result.events, state.rules);
    result.withdrawn = withdrawn;
    return result;
}

Tally verdict(const State &state)
{
    if (!state.told)
        return tally(state);
    Tally counted = countSteps(state);
    putInTrueOrder(state, counted);
    for (const Fact &adjustment : state.play.afterTelling.toList()) {
        counted.marks[adjustment.author] += adjustment.amount;
        counted.events.append({adjustment, Event::Noted, counted.handler, counted.handler});
    }
    return counted;
}

QDateTime endOf(const State &state, const Tally &counted)
{
    if (counted.survivor && !state.play.totals)
        return counted.survivedAt;
    const bool wasTold = state.told && state.told->playEndedAt.isValid();
    const QDateTime &endedAt = wasTold ? state.told->playEndedAt : state.play.finishedAt;
    if (state.endsAt.isValid() && (!endedAt.isValid() || state.endsAt < endedAt))
        return state.endsAt;
    return wasTold ? endedAt : std::max(endedAt, state.play.latestFactAt);
}

QDateTime countsAt(const State &state, QDateTime end)
{
    if (state.firstOverAt.isValid())
        end = std::min(end, state.firstOverAt);
    if (state.endsAt.isValid())
        return std::min(end, state.endsAt);

    QDateTime lastPlayed = state.startsAt;
    for (const LedgerLine &line : state.play.ledger.toList()) {
        if (line.fact.entry > 0 && line.fact.at <= end)
            lastPlayed = std::max(lastPlayed, line.fact.at);
    }
    return lastPlayed.secsTo(end) > longestSilenceSeconds ? lastPlayed : end;
}

QList<Fact> leavings(const State &state)
{
    QMap<Seat, Fact> latest;
    for (const LedgerLine &line : state.play.ledger.toList()) {
        if (line.fact.kind == Fact::Left && !state.play.seated.at(line.fact.author))
            latest.insert(line.fact.author, line.fact);
    }
    return latest.values();
}

Event follow(Seat &handler, const Fact &step, Event::Effect effect)
{
    Event event{step, effect, handler};
    event.gap = step.author != nobody && step.author != handler;
    if (effect == Event::Marked || effect == Event::CardMoved)
        handler = step.other;
    else if (step.author != nobody)
        handler = step.author;
    event.handlerAfter = handler;
    return event;
}

} // namespace goodcard::goodboy
