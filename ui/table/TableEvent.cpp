#include "ui/table/TableEvent.h"

namespace goodcard {

namespace {

QList<goodboy::Event> cardEventsOf(const TableState &state)
{
    return state.goodBoy() && state.goodBoy()->card ? state.goodBoy()->card->events : QList<goodboy::Event>();
}

std::optional<TableEvent> moveBetween(const TableState &before, const TableState &after)
{
    const QList<goodboy::Event> had = cardEventsOf(before);
    const QList<goodboy::Event> has = cardEventsOf(after);
    if (!stepsOf(after.view).redo.isEmpty() || has.size() < had.size())
        return TableEvent{TableEvent::TakenBack};
    if (has.size() == had.size() + 1 && before.goodBoy()->card) {
        const auto differing = std::ranges::mismatch(has, had, {}, &goodboy::Event::fact, &goodboy::Event::fact);
        return TableEvent{TableEvent::Entered, int(differing.in1 - has.begin())};
    }
    if (after.bestCard() && after.bestCard()->rounds.size() > before.bestCard()->rounds.size())
        return TableEvent{TableEvent::Revealed};
    if (after.round() && !before.round())
        return TableEvent{TableEvent::RoundStarted};
    if (after.round() && after.round()->verdict && after.round()->verdict != before.round()->verdict)
        return TableEvent{TableEvent::Decided};
    if (after.round() && after.round()->splitVotes > before.round()->splitVotes)
        return TableEvent{TableEvent::VoteSplit};
    return {};
}

QList<TableEvent> tellingBetween(const Telling &before, const Telling &after)
{
    QList<TableEvent> events;
    const int steps = int(after.card.events.size());
    if (steps == before.card.events.size() + 1)
        events.append({TableEvent::Told, steps - 1});
    else if (steps < before.card.events.size() && !after.isStory())
        events.append(TableEvent{TableEvent::TakenBack});
    else if (steps > 0 && steps == before.card.events.size() && after.card.events.last().fact.hasWords()
             && after.card.events.last().fact.details != before.card.events.last().fact.details)
        events.append({TableEvent::Quoted, steps - 1});
    const auto asked = [](const Telling &telling) {
        return std::tuple(telling.question, telling.subject, telling.note, telling.asksRoom,
                          telling.card.events.size());
    };
    if (asked(before) != asked(after))
        events.append(TableEvent{TableEvent::Asked});
    return events;
}

} // namespace

QList<TableEvent> eventsBetween(const TableState &before, const TableState &after)
{
    QList<TableEvent> events;
    if (after.telling && before.telling)
        events = tellingBetween(*before.telling, *after.telling);
    else if (after.telling)
        events.append(TableEvent{TableEvent::Asked});
    else if (const auto move = before.view == after.view ? std::nullopt : moveBetween(before, after))
        events.append(*move);
    if (after.called() && after.called() != before.called())
        events.append({TableEvent::Called, *after.called()});
    if (after.timeUp && !before.timeUp && !before.telling)
        events.append(TableEvent{TableEvent::TimeUp});
    if (after.phase() == Phase::Finale && after.goodBoy() && !before.untold)
        events.append(TableEvent{TableEvent::Tied});
    if (after.phase() == Phase::Result && (before.untold || !isOver(before.view)))
        events.append(TableEvent{TableEvent::Won});
    return events;
}

int ballotCountMs(const bestcard::BySeat<bestcard::Choice> &ballots)
{
    return ballots.isEmpty() ? 0 : (int(ballots.size() - ballots.count(std::nullopt) + 1) * ballotTurnMs) + 100;
}

int buildUpMs(const TableEvent &event, const TableState &after)
{
    if (event.kind == TableEvent::VoteSplit || event.kind == TableEvent::Decided)
        return ballotCountMs(after.round()->closedBallots);
    if (event.kind != TableEvent::Revealed)
        return 0;
    // A vote not to vote shows no card, but may have ballots to turn.
    const bestcard::RoundView &round = after.bestCard()->rounds.last();
    return round.bestCard ? drumRollMs + 160 : ballotCountMs(round.ballots);
}

} // namespace goodcard
