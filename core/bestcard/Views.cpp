#include "core/bestcard/Views.h"

#include "core/bestcard/Rules.h"
#include "core/bestcard/Tally.h"
#include "core/common/Referee.h"

namespace goodcard::bestcard {

namespace {

OpenRoundView openRoundView(const State &state, const OpenRound &round)
{
    const QList<bool> seated = state.play.playing();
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
        if (seated[seat] && view.dealt && !view.nextToLook && view.looks[seat] == 0)
            view.nextToLook = seat;
    }
    view.choices = placesOf(seated);
    if (view.green)
        view.choices.append(Choice::noVote());
    return view;
}

SeatView seatView(const State &state, const PublicView &table, Seat seat)
{
    SeatView view{.table = table, .seat = seat};
    if (!state.play.round || !view.table.round || !state.play.playing()[seat])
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

} // namespace

QList<Choice> placesOf(const QList<bool> &seated)
{
    QList<Choice> places;
    for (const Seat seat : seatsOf(seated))
        places.append(Choice::player(seat));
    return places << Choice::centre();
}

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
    view.majority = majorityOf(int(play.playing().count(true)));
    view.rounds = counted.rounds;
    for (RoundView &round : view.rounds) {
        // After a vote not to vote the cards stay down, and undo may still reopen the round.
        if (!round.bestCard && !view.over)
            round.deal.reset();
    }
    view.adjustments = counted.adjustments;
    if (play.round)
        view.round = openRoundView(state, *play.round);
    view.roundVoided = state.play.roundVoided;
    view.lastRoundCalled = play.lastRoundCalled;
    view.startsAt = state.startsAt;
    view.steps = state.history.steps();
    if (undoWouldReopenShownCards(state))
        view.steps.undo.clear();
    view.sittingOut = play.sittingOut;
    view.inPlayOff = state.rules.playOff && !view.over
        && (play.playOff.target == state.rules.target || isTargetReached(play.totals, play.seated, state.rules.target));
    view.offersPlayOff = endedInTieAtTarget(state);
    return view;
}

QList<SeatView> seatViews(const State &state)
{
    const PublicView table = publicView(state);
    QList<SeatView> views;
    for (Seat seat = 0; seat < table.names.size(); ++seat)
        views.append(seatView(state, table, seat));
    return views;
}

FinalView finalView(const State &state)
{
    return {publicView(state), state.play.playedAt};
}

bool holdsSecrets(const State &state)
{
    // A round that was voided or dropped is as secret as an open one, for as long as undo can bring it back.
    const auto isSecret = [&](const Play &play) {
        return play.round && play.round->serial > state.shownUpTo && (play.round->start.deal || play.round->castHidden);
    };
    return isSecret(state.play) || state.history.reaches(isSecret);
}

std::optional<Colour> OpenRoundView::colourOf(Seat seat) const
{
    return green == seat ? Colour::Green : colours.value(seat);
}

std::optional<Card> RoundView::cardAt(Choice place) const
{
    if (bestCard == place)
        return Card::Best;
    // A corrected round may no longer agree with its deal.
    return deal && deal->bestCard() == bestCard ? deal->cardAt(place) : std::nullopt;
}

bool offersLastRound(const PublicView &view, const QDateTime &now)
{
    if (view.over || view.lastRoundCalled)
        return false;
    return view.rounds.size() >= lastRoundOfferRounds || view.startsAt.secsTo(now) >= lastRoundOfferSeconds;
}

} // namespace goodcard::bestcard
