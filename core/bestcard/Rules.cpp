#include "core/bestcard/Rules.h"

#include "core/bestcard/Dealing.h"
#include "core/common/Referee.h"

namespace goodcard::bestcard {

namespace {

/// `table` is the state of play, or a played round.
Objection checkPlaying(const auto &table, Seat seat)
{
    return table.sittingOut.contains(seat) ? Refusal::SitsOut : checkSeated(table.seated, seat);
}

Objection checkChoice(Choice choice, const auto &table, std::optional<Seat> green)
{
    if (choice.kind == Choice::Player)
        return checkPlaying(table, choice.seat);
    if (choice == Choice::noVote() && !green)
        return Refusal::NoVoteNeedsGreen;
    return {};
}

Objection checkPlace(std::optional<Choice> place, const auto &table)
{
    if (!place || !place->isPlace())
        return Refusal::PlaceMissing;
    return checkChoice(*place, table, {});
}

Objection checkGreen(bool bestColour, std::optional<Seat> green, const auto &table)
{
    if (!green)
        return {};
    return bestColour ? checkPlaying(table, *green) : Refusal::GreenNeedsBestColour;
}

/// Runs `then` on the open round if the table is still to decide.
template <class Then> Objection whileVoting(Play &play, Then then)
{
    if (!play.round)
        return Refusal::NoRoundOpen;
    if (play.round->verdict)
        return Refusal::VoteClosed;
    return then(*play.round);
}

/// Ends the match if the totals say so.
void settle(State &state)
{
    Play &play = state.play;
    play.targetReached = play.playOff.won
        || (!state.rules.playOff && !play.hasNewRules && isTargetReached(play.totals, play.seated, state.rules.target));
    if (!play.isOver())
        return;
    play.round.reset();
    state.shownUpTo = std::max(state.shownUpTo, play.latestSerial); // The final view turns every deal face up.
}

void takeCount(State &state, Count count)
{
    state.play.totals = std::move(count.totals);
    state.play.lastRoundPlayed = count.lastRoundPlayed;
    state.play.playOff = count.playOff;
    settle(state);
}

void endRound(State &state, OpenRound open, Choice verdict, std::optional<Choice> bestCard, const QDateTime &at)
{
    Play &play = state.play;
    const PlayedRound round{.number = ++play.roundsPlayed,
                            .serial = open.serial,
                            .seated = play.playing(),
                            .green = open.start.green,
                            .ballots = std::move(open.closedBallots),
                            .verdict = verdict,
                            .bestCard = bestCard,
                            .last = play.lastRoundCalled,
                            .endedAt = at,
                            .sittingOut = play.sittingOut,
                            .bestColour = state.rules.bestColour,
                            .allBallots = std::move(open.allBallots)};
    if (bestCard)
        state.shownUpTo = std::max(state.shownUpTo, open.serial);
    play.round.reset();
    const RoundLine line{.round = round,
                         .deal = open.start.deal,
                         .target = state.rules.target,
                         .floorAtZero = state.rules.floorAtZero,
                         .playOff = state.rules.playOff,
                         .followsNewRules = std::exchange(play.hasNewRules, false)};
    play.ledger.push(line);
    play.latestSerial = open.serial;
    if (state.latestEnded != open.serial && at.isValid()) {
        state.latestEnded = open.serial;
        state.latestEndedAt = at;
    }
    play.playedAt = state.latestEndedAt;
    Count count{.totals = play.totals, .playOff = play.playOff};
    count.add(line);
    takeCount(state, std::move(count));
}

void decide(State &state, OpenRound &round, Choice verdict, const QDateTime &at)
{
    round.verdict = verdict;
    if (verdict == Choice::noVote())
        endRound(state, round, verdict, {}, at);
}

void openVote(State &state, OpenRound &round)
{
    round.vote = ++state.votesOpened;
    round.ballots = BySeat<Choice>(state.play.seated.size());
    round.castHidden = false;
}

RoundAsides &asidesOf(State &state, const OpenRound &round)
{
    if (state.asides.serial != round.serial)
        state.asides = {round.serial, QList<int>(state.play.seated.size(), 0)};
    return state.asides;
}

/// Lets `change` rewrite a played round, then counts the match again.
template <class Change> Objection rewrite(State &state, int number, Change change)
{
    if (number < 1 || number > state.play.roundsPlayed)
        return Refusal::NoSuchRound;
    RoundLine line = state.play.ledger.round(number);
    if (const Objection objection = change(line.round))
        return objection;
    state.play.ledger.push(line);
    takeCount(state, state.play.ledger.count(state.play.seated.size()));
    return referee::countCorrection(state);
}

Objection act(State &state, const StartRound &move, const QDateTime &at)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    OpenRound round{.serial = ++state.roundsStarted, .start = move};
    if (!move.colours.isEmpty()) {
        if (!state.rules.bestColour)
            return Refusal::GreenNeedsBestColour;
        round.start.green = greenSeat(move.colours);
        if (!isPossibleDraw(move.colours, play.playing()) || (move.green && move.green != round.start.green))
            return Refusal::BadColours;
    }
    if (const Objection objection = checkGreen(state.rules.bestColour, round.start.green, play))
        return objection;
    if (move.deal && !isPossibleDeal(*move.deal, play.playing()))
        return Refusal::BadDeal;
    if (!state.startsAt.isValid())
        state.startsAt = at;
    openVote(state, round);
    play.round = round;
    play.roundVoided = false;
    return {};
}

Objection act(State &state, const Ballot &move, const QDateTime &)
{
    return whileVoting(state.play, [&](OpenRound &round) -> Objection {
        if (move.vote && *move.vote != round.vote)
            return Refusal::StaleBallot;
        if (const Objection objection = checkPlaying(state.play, move.seat))
            return objection;
        if (move.choice == Choice::player(move.seat))
            return Refusal::OwnSeat;
        if (move.choice == Choice::giveUp())
            return Refusal::GiveUpOnBallot;
        round.ballots[move.seat] = move.choice;
        round.castHidden |= !state.rules.openBallots;
        return checkChoice(move.choice, state.play, round.start.green);
    });
}

Objection act(State &state, const CloseVote &, const QDateTime &at)
{
    return whileVoting(state.play, [&](OpenRound &round) -> Objection {
        const BySeat<Choice> ballots = round.ballots;
        round.closedBallots = ballots;
        addBallots(round.allBallots, ballots);
        const int majority = majorityOf(int(state.play.playing().count(true)));
        for (const std::optional<Choice> &ballot : ballots) {
            if (ballot && ballots.count(ballot) >= majority) {
                decide(state, round, *ballot, at);
                return {};
            }
        }
        ++round.splitVotes;
        openVote(state, round);
        return {};
    });
}

Objection act(State &state, const Verdict &move, const QDateTime &at)
{
    return whileVoting(state.play, [&](OpenRound &round) -> Objection {
        if (const Objection objection = checkChoice(move.choice, state.play, round.start.green))
            return objection;
        round.closedBallots.clear();
        decide(state, round, move.choice, at);
        return {};
    });
}

Objection act(State &state, const ChangeVerdict &move, const QDateTime &at)
{
    if (!state.play.round)
        return Refusal::NoRoundOpen;
    if (!state.play.round->verdict)
        return Refusal::NoVerdict;
    state.play.round->verdict.reset();
    return act(state, Verdict{move.choice}, at);
}

Objection act(State &state, const Reveal &move, const QDateTime &at)
{
    if (!state.play.round)
        return Refusal::NoRoundOpen;
    const OpenRound &round = *state.play.round;
    if (!round.verdict)
        return Refusal::NoVerdict;
    const std::optional<Choice> place = round.start.deal ? round.start.deal->bestCard() : move.bestCard;
    if (const Objection objection = checkPlace(place, state.play))
        return objection;
    if (move.bestCard && move.bestCard != place)
        return Refusal::NotWhereDealt;
    endRound(state, round, *round.verdict, place, at);
    return {};
}

Objection act(State &state, const LastRound &, const QDateTime &)
{
    state.play.lastRoundCalled = true;
    return {};
}

Objection act(State &state, const VoidRound &move, const QDateTime &)
{
    if (move.round) {
        return rewrite(state, *move.round, [](PlayedRound &round) {
            round.voided = true;
            return Objection();
        });
    }
    if (!state.play.round)
        return Refusal::NoRoundOpen;
    state.play.round.reset();
    state.play.roundVoided = true;
    return {};
}

Objection act(State &state, const CorrectRound &move, const QDateTime &)
{
    return rewrite(state, move.round, [&](PlayedRound &round) -> Objection {
        if (const Objection objection = checkGreen(round.bestColour, move.green, round))
            return objection;
        if (const Objection objection = checkChoice(move.verdict, round, move.green))
            return objection;
        if (round.verdict != move.verdict)
            round.ballots.clear();
        const bool voted = move.verdict != Choice::noVote();
        round.verdict = move.verdict;
        round.bestCard = voted ? move.bestCard : std::nullopt;
        round.green = move.green;
        round.voided = false;
        round.corrected = true;
        if (!voted)
            return {};
        state.shownUpTo = std::max(state.shownUpTo, round.serial);
        return checkPlace(move.bestCard, round);
    });
}

Objection act(State &state, const Adjust &move, const QDateTime &)
{
    if (const Objection objection = checkSeat(state.play.seated, move.seat))
        return objection;
    state.play.ledger.push(move);
    state.play.totals[move.seat] += move.by;
    settle(state);
    return {};
}

Objection act(State &state, const Finish &, const QDateTime &at)
{
    state.play.finished = true;
    if (!state.play.playedAt.isValid())
        state.play.playedAt = state.startsAt.isValid() ? state.startsAt : at;
    settle(state);
    return {};
}

Objection act(State &state, const Join &move, const QDateTime &)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    if (play.seated.count(true) >= maxPlayers || play.seated.size() >= maxSeats)
        return Refusal::TableFull;
    play.totals.append(0);
    return referee::seatJoiner(state, move);
}

Objection act(State &state, const Leave &move, const QDateTime &)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    if (const Objection objection = checkSeated(play.seated, move.seat))
        return objection;
    if (!play.sittingOut.removeOne(move.seat) && play.playing().count(true) <= minPlayersLeft)
        return Refusal::TooFewLeft;
    play.seated[move.seat] = false;
    return {};
}

Objection act(State &state, const Rejoin &move, const QDateTime &)
{
    if (state.play.round)
        return Refusal::RoundOpen;
    if (const Objection objection = referee::seatAgain(state, move))
        return objection;
    return state.play.seated.count(true) > maxPlayers ? Objection(Refusal::TableFull) : Objection();
}

Objection act(State &state, const SitOut &move, const QDateTime &)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    if (const Objection objection = checkPlaying(play, move.seat))
        return objection;
    if (play.playing().count(true) <= minPlayersLeft)
        return Refusal::TooFewPlaying;
    play.sittingOut.append(move.seat);
    return {};
}

Objection act(State &state, const SitIn &move, const QDateTime &)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    if (const Objection objection = checkSeated(play.seated, move.seat))
        return objection;
    return play.sittingOut.removeOne(move.seat) ? Objection() : Refusal::AlreadyPlaying;
}

Objection act(State &state, const SetRules &move, const QDateTime &)
{
    Play &play = state.play;
    if (play.round)
        return Refusal::RoundOpen;
    if (play.isOver() && !(move.rules.playOff.value_or(false) && endedInTieAtTarget(state)))
        return Refusal::MatchOver;
    state.rules = move.rules.appliedTo(state.rules);
    play.houseRules = RuleChanges::allOf(state.rules);
    play.hasNewRules = true;
    play.targetReached = false;
    return {};
}

Objection act(State &state, const Look &move, const QDateTime &)
{
    if (!state.play.round)
        return Refusal::NoRoundOpen;
    const OpenRound &round = *state.play.round;
    if (!round.start.deal)
        return Refusal::NotDealt;
    if (const Objection objection = checkPlaying(state.play, move.seat))
        return objection;
    ++asidesOf(state, round).looks[move.seat];
    return {};
}

Objection act(State &state, const SetTimer &move, const QDateTime &at)
{
    if (!state.play.round)
        return Refusal::NoRoundOpen;
    RoundAsides &asides = asidesOf(state, *state.play.round);
    asides.timerStartedAt = move.endsAt.isValid() ? at : QDateTime();
    asides.timerEndsAt = move.endsAt;
    return {};
}

Objection act(State &state, const SetBallots &move, const QDateTime &)
{
    state.rules.openBallots = move.open;
    return {};
}

Objection act(State &state, const RealCards &, const QDateTime &)
{
    state.rules.appDeals = false;
    return {};
}

Objection restoreHouseRules(State &state, Objection stepped)
{
    state.rules = state.play.houseRules.appliedTo(state.rules);
    return stepped;
}

Objection act(State &state, const Undo &, const QDateTime &)
{
    return undoWouldReopenShownCards(state) ? Refusal::CardsShown : restoreHouseRules(state, referee::undo(state));
}

Objection act(State &state, const Redo &, const QDateTime &)
{
    return restoreHouseRules(state, referee::redo(state));
}

Objection act(State &state, const Rename &move, const QDateTime &)
{
    return referee::rename(state, move);
}

} // namespace

tl::expected<State, Refusal> start(const Setup &setup)
{
    if (setup.players.size() < minPlayers || setup.players.size() > maxPlayers)
        return tl::make_unexpected(Refusal::BestCardPlayerCount);
    State state{.rules = setup.rules, .startsAt = setup.startsAt};
    if (const Objection objection = referee::seatPlayers(state, setup.players))
        return tl::make_unexpected(*objection);
    state.play.houseRules = RuleChanges::allOf(setup.rules);
    state.play.totals.fill(0, setup.players.size());
    return state;
}

tl::expected<State, Refusal> apply(const State &state, const Move &move, const QDateTime &at)
{
    return referee::judge(state, move, [&](State &next, const auto &made) { return act(next, made, at); });
}

bool endedInTieAtTarget(const State &state)
{
    const Play &play = state.play;
    return play.targetReached && !play.finished && !play.lastRoundPlayed && !play.playOff.won
        && !hasSoleLeader(play.totals, play.seated);
}

bool undoWouldReopenShownCards(const State &state)
{
    const Play *before = state.history.previous();
    return before && before->round && before->round->start.deal && before->round->serial <= state.shownUpTo;
}

} // namespace goodcard::bestcard
