#include "core/goodboy/Telling.h"

#include <QHash>

#include <deque>

namespace goodcard::goodboy {

namespace {

Objection checkStep(const State &state, int step)
{
    if (!state.isTelling())
        return Refusal::NoTelling;
    if (step < 1 || step > state.told->steps)
        return Refusal::NoSuchStep;
    return {};
}

void addStep(Told &told, const Tell &step)
{
    told.changes.push(step);
    ++told.steps;
}

/// For a match that ended without a telling: the entries that counted become its first steps.
void adoptEntries(Told &told, const Tally &counted)
{
    for (const Event &event : counted.events) {
        const Fact &entry = event.fact;
        if (entry.entry > 0 && event.effect != Event::NoEffect && event.effect != Event::TooLate)
            addStep(told, {entryKindOf(entry), entry.author, entry.other, entry.details.command, entry.details.quote});
    }
}

/// Numbered from 1.
QList<Fact> standingSteps(const Told &told)
{
    QList<Fact> all;
    QList<qsizetype> standing; // Indices, since those are cheap to remove from the middle.
    for (const auto &change : told.changes.toList()) {
        if (const auto *step = std::get_if<Tell>(&change)) {
            standing.append(all.size());
            all.append({.kind = step->kind == EntryKind::Catch ? Fact::Catch : Fact::Challenge,
                        .author = step->author.value_or(nobody),
                        .other = step->other,
                        .details = {step->command, step->quote}});
        } else if (const auto *words = std::get_if<Retell>(&change)) {
            all[standing.at(words->step - 1)].details = {words->command, words->quote};
        } else {
            standing.removeAt(std::get<Untell>(change).step.value_or(standing.size()) - 1);
        }
    }

    QList<Fact> steps;
    for (const qsizetype index : std::as_const(standing)) {
        steps.append(all.at(index));
        steps.last().entry = int(steps.size());
    }
    return steps;
}

Event::Effect takeEffect(Tally &counted, const Fact &step, int marksToLose)
{
    // A challenger may have been in at the time, whatever has been told of them so far.
    if (step.kind == Fact::Challenge)
        return Event::CardMoved;
    if (counted.marks[step.other] >= marksToLose)
        return Event::NoEffect;
    if (step.author != nobody)
        ++counted.catches[step.author];
    return ++counted.marks[step.other] == marksToLose ? Event::PutOut : Event::Marked;
}

} // namespace

Objection startTelling(State &state, const QDateTime &at)
{
    if (!state.rules.hidesCard())
        return Refusal::NothingToTell;
    if (state.play.totals)
        return Refusal::KeptOnPaper;
    if (state.isTelling())
        return Refusal::InTelling;

    if (!state.told) {
        Told told{.playEndedAt = at};
        if (state.play.isOver()) {
            const Tally counted = tally(state);
            adoptEntries(told, counted);
            told.playEndedAt = endOf(state, counted);
        }
        state.told = told;
    }
    state.play.finished = false;
    state.play.afterTelling = {};
    return {};
}

Objection tell(State &state, const Tell &move)
{
    if (!state.isTelling())
        return Refusal::NoTelling;
    if (!move.author && move.kind == EntryKind::Challenge)
        return Refusal::AuthorMissing;
    if (checkSeat(state.play.seated, move.other) || checkSeat(state.play.seated, move.author.value_or(move.other)))
        return Refusal::NoSuchSeat;
    if (move.author == move.other)
        return Refusal::SameSeat;
    if (const Objection objection = checkWords({move.command, move.quote}))
        return objection;
    addStep(*state.told, move);
    return {};
}

Objection untell(State &state, const Untell &move)
{
    if (const Objection objection = checkStep(state, move.step.value_or(1)))
        return objection;
    state.told->changes.push(move);
    --state.told->steps;
    return {};
}

Objection retell(State &state, const Retell &move)
{
    if (const Objection objection = checkStep(state, move.step))
        return objection;
    if (const Objection objection = checkWords({move.command, move.quote}))
        return objection;
    state.told->changes.push(move);
    return {};
}

Tally countSteps(const State &state)
{
    const qsizetype seats = state.play.seated.size();
    Tally counted{.marks = QList<int>(seats, 0),
                  .catches = QList<int>(seats, 0),
                  .left = QList<bool>(seats, false),
                  .handler = state.firstHandler};
    // Going home after the deadline forfeits nothing.
    for (const Fact &leaving : leavings(state))
        counted.left[leaving.author] = !state.endsAt.isValid() || leaving.at < state.endsAt;

    for (const Fact &step : standingSteps(*state.told))
        counted.events.append(follow(counted.handler, step, takeEffect(counted, step, state.rules.marksToLose)));
    return counted;
}

Pairing pairUp(const QList<Event> &steps, const QList<Fact> &entries)
{
    const auto keyOf = [](const Fact &fact, Seat author, const QString &quote) {
        return QString::asprintf("%d %d %d ", int(fact.kind), author, fact.other) + quote;
    };
    Pairing pairing{.byStep = QList<std::optional<Fact>>(steps.size())};
    QList<bool> taken(entries.size(), false);

    // The closest fits first: by the same words, then by both players, and last by the victim alone.
    enum Fit { SameWords, SamePlayers, SameVictim };
    for (const Fit fit : {SameWords, SamePlayers, SameVictim}) {
        QHash<QString, std::deque<qsizetype>> free;
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const Fact &entry = entries[index];
            if (taken[index] || (fit == SameWords && entry.details.quote.isEmpty()))
                continue;
            const Seat author = fit == SameVictim ? nobody : entry.author;
            free[keyOf(entry, author, fit == SameWords ? entry.details.quote : QString())].push_back(index);
        }
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const Fact &step = steps[index].fact;
            auto &fitting = free[keyOf(step, step.author, fit == SameWords ? step.details.quote : QString())];
            if (pairing.byStep[index] || fitting.empty())
                continue;
            taken[fitting.front()] = true;
            pairing.byStep[index] = entries[fitting.front()];
            fitting.pop_front();
        }
    }

    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (!taken[index])
            pairing.untold.append(entries[index]);
    }
    return pairing;
}

} // namespace goodcard::goodboy
