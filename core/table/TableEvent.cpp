#include "core/table/TableEvent.h"

namespace goodcard {

namespace {

template <class... Move> bool isOneOf(const QString &type)
{
    return ((type == QLatin1String(Move::type)) || ...);
}

std::optional<TableEvent> eventOfBestCard(const QString &move, const TableState &before, const TableState &after)
{
    using namespace bestcard;
    const OpenRoundView *round = after.round();
    if (isOneOf<StartRound>(move))
        return TableEvent{TableEvent::RoundStarted};
    if (isOneOf<Ballot>(move) && after.awaited().isEmpty() && !before.awaited().isEmpty())
        return TableEvent{TableEvent::AllVoted};
    // A vote not to vote ends the round at once.
    if (isOneOf<Reveal, CloseVote, Verdict, ChangeVerdict>(move) && !round)
        return TableEvent{TableEvent::Revealed};
    if (isOneOf<CloseVote, Verdict, ChangeVerdict>(move))
        return TableEvent{round->verdict ? TableEvent::Decided : TableEvent::VoteSplit};
    if (isOneOf<SetRules>(move) && isOver(before.view) && !isOver(after.view))
        return TableEvent{TableEvent::PlayOff};
    if (isOneOf<CorrectRound, VoidRound, Adjust>(move))
        return TableEvent{TableEvent::Corrected};
    return {};
}

std::optional<TableEvent> eventOfGoodBoy(const QString &move, const TableState &after)
{
    using namespace goodboy;
    const goodboy::PublicView &view = *after.goodBoy();
    if (view.telling) {
        const int latest = int(view.telling->card.events.size()) - 1;
        if (isOneOf<Tell>(move))
            return TableEvent{TableEvent::Told, latest};
        if (isOneOf<Untell>(move))
            return TableEvent{TableEvent::TakenBack};
        if (isOneOf<Retell>(move) && view.telling->retold == latest && view.telling->card.events.last().fact.hasWords())
            return TableEvent{TableEvent::Quoted, latest};
    } else if (!view.rules.hidesCard()) {
        if (isOneOf<Withdraw>(move))
            return TableEvent{TableEvent::TakenBack};
        if (isOneOf<Amend>(move))
            return TableEvent{TableEvent::Corrected};
        if (isOneOf<Catch, Challenge, HandOver, Adjust, Join, Leave, Rejoin>(move) && view.card->newest)
            return TableEvent{TableEvent::Entered, *view.card->newest};
    }
    return {};
}

bool isTalking(const TableState &state)
{
    return state.phase() != Phase::Looking && state.turn.kind != Turn::Look;
}

auto questionOf(const TableState &state)
{
    const Telling telling = state.telling.value_or(Telling());
    return std::tuple(state.telling.has_value(), telling.question, telling.subject, telling.note, telling.asksRoom,
                      telling.card.events.size());
}

} // namespace

TableEvents eventsOfMove(const QString &move, const TableState &before, const TableState &after)
{
    if (isOneOf<Undo>(move))
        return {{TableEvent::TakenBack}};
    const QString made = isOneOf<Redo>(move) ? stepsOf(after.view).undo : move;

    TableEvents events;
    if (const auto event = after.goodBoy() ? eventOfGoodBoy(made, after) : eventOfBestCard(made, before, after))
        events.append(*event);
    if (isOver(after.view) && !isOver(before.view)) {
        if (!after.untold)
            events.append(TableEvent{TableEvent::Won});
        else if (after.goodBoy())
            events.append(TableEvent{TableEvent::Tied});
    }
    return events;
}

TableEvents callsBetween(const TableState &before, const TableState &after)
{
    const Phase was = before.phase();
    const Phase is = after.phase();
    TableEvents calls;
    if (is == Phase::CheckIn && was != Phase::CheckIn)
        calls.append(TableEvent{TableEvent::CheckInBegan});
    if (after.called() && after.called() != before.called())
        calls.append({TableEvent::Called, *after.called()});
    if (is == Phase::Playing && was == Phase::CheckIn)
        calls.append(TableEvent{TableEvent::CheckInOver});
    if (is == Phase::Talking && isTalking(after) && !isTalking(before))
        calls.append(TableEvent{TableEvent::TalkBegan});
    if (after.timeUp && !before.timeUp && !before.telling)
        calls.append(TableEvent{TableEvent::TimeUp});
    if (after.telling && questionOf(after) != questionOf(before))
        calls.append(TableEvent{TableEvent::Asked});
    if (was == Phase::Telling && !after.telling && !isOver(after.view))
        calls.append(TableEvent{TableEvent::Resumed});
    return calls;
}

bool hasBuildUp(const TableEvents &events, const TableState &after)
{
    if (events.contains(TableEvent{TableEvent::VoteSplit}) || events.contains(TableEvent{TableEvent::Decided}))
        return !after.round()->closedBallots.isEmpty();
    if (!events.contains(TableEvent{TableEvent::Revealed}))
        return false;
    const bestcard::RoundView &round = after.bestCard()->rounds.last();
    return round.bestCard || !round.ballots.isEmpty();
}

} // namespace goodcard
