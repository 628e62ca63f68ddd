#include "core/bestcard/Views.h"

#include "core/bestcard/Rules.h"
#include "core/bestcard/Tally.h"
#include "core/common/Referee.h"

namespace goodcard::bestcard {

namespace {

OpenRoundView openRoundView(const State &state, const OpenRound &round)
{
    const QList<bool> &seated = state.play.seated;
    const RoundAsides asides = state.asides.serial == round.serial ? state.asides : RoundAsides();
    OpenRoundView view;
    view.number = state.play.roundsPlayed + 1;
    view.serial = round.serial;
    view.vote = round.vote;
    view.dealt = round.start.deal.has_value();
    view.green = round.start.green;
    view.colours = round.start.colours;
    view.colours.resize(seated.size());
    view.looks = asides.looks;
    view.looks.resize(seated.size());
    view.timerStartedAt = asides.timerStartedAt;
    view.timerEndsAt = asides.timerEndsAt;
    view.ballotsOpen = state.rules.openBallots && !round.castHidden;
    view.ballots = view.ballotsOpen ? round.ballots : BySeat<Choice>(seated.size());
    view.splitVotes = round.splitVotes;
    view.closedBallots = round.closedBallots;
    view.verdict = round.verdict;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        view.voted.append(round.ballots[seat].has_value());
        if (!seated[seat])
            continue;
        view.choices.append(Choice::player(seat));
        if (view.dealt && !view.nextToLook && view.looks[seat] == 0)
            view.nextToLook = seat;
    }
    view.choices.append(Choice::centre());
    if (view.green)
        view.choices.append(Choice::noVote());
    return view;
}

bool isSecret(const Play *play)
{
    if (!play || !play->round)
        return false;
    const OpenRound &round = *play->round;
    return round.start.deal || round.castHidden;
}

} // namespace

PublicView publicView(const State &state)
{
    const Play &play = state.play;
    const Tally counted = tally(state);
    PublicView view;
    view.rules = state.rules;
    view.names = labelsFor(namesIn(state));
    view.seated = play.seated;
    view.over = play.isOver();
    for (Seat seat = 0; seat < play.seated.size(); ++seat)
        view.standings.append(
            {.seat = seat, .name = view.names[seat], .score = play.totals[seat], .left = !play.seated[seat]});
    assignRanks(view.standings, view.over, [](const Standing &standing) { return -standing.score; });
    view.majority = majorityOf(int(play.seated.count(true)));
    view.rounds = counted.rounds;
    for (RoundView &round : view.rounds) {
        // After a vote not to vote the cards stay down, and undo may still reopen the round.
        if (!round.bestCard && !view.over)
            round.deal.reset();
    }
    view.adjustments = counted.adjustments;
    if (play.round)
        view.round = openRoundView(state, *play.round);
    view.lastRoundCalled = play.lastRoundCalled;
    view.startsAt = state.startsAt;
    view.steps = state.history.steps();
    if (undoWouldReopenShownCards(state))
        view.steps.undo.clear();
    return view;
}

SeatView seatView(const State &state, Seat seat)
{
    SeatView view{.table = publicView(state), .seat = seat};
    if (!state.play.round || !view.table.round || !state.play.seated[seat])
        return view;
    const OpenRound &round = *state.play.round;
    if (round.start.deal) {
        view.noted = round.start.deal->noted[seat];
        view.held = round.start.deal->held[seat];
    }
    view.ballot = round.ballots[seat];
    if (!round.verdict) {
        view.choices = view.table.round->choices;
        view.choices.removeOne(Choice::player(seat));
    }
    return view;
}

FinalView finalView(const State &state)
{
    return {publicView(state), state.play.latestAt};
}

bool holdsSecrets(const State &state)
{
    return isSecret(&state.play) || isSecret(state.history.next());
}

bool offersLastRound(const PublicView &view, const QDateTime &now)
{
    if (view.over || view.lastRoundCalled)
        return false;
    return view.rounds.size() >= lastRoundOfferRounds || view.startsAt.secsTo(now) >= lastRoundOfferSeconds;
}

} // namespace goodcard::bestcard
