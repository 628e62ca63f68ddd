#include "ui/table/TableState.h"

#include "core/match/Game.h"

#include <QSet>

namespace goodcard {

namespace {

QList<Seat> seatedWhere(const TableState &state, const std::function<bool(Seat)> &wanted)
{
    QList<Seat> seats = seatsOf(state.bestCard() ? state.bestCard()->playing() : seatedOf(state.view));
    seats.removeIf(std::not_fn(wanted));
    return seats;
}

QList<Seat> yetToVote(const TableState &state)
{
    return seatedWhere(state, [&](Seat seat) { return !state.round()->voted.value(seat); });
}

/// Everyone once the table calls a check-in, and anyone at the laptop who has yet to be briefed or to choose a PIN.
QList<Seat> yetToCheckIn(const TableState &state)
{
    return seatedWhere(state, [&](Seat seat) {
        const SeatState player = state.seats.value(seat);
        const bool isNew = !player.briefed || (!player.hasPin && !state.goodBoy()->rules.onHonour);
        const bool due = player.checkIn == SeatState::Called
            || (player.checkIn == SeatState::AtRest && player.place == PlayedAt::Laptop && isNew);
        return due && !player.isOnlyOnPhone();
    });
}

std::optional<Seat> nextAtLaptop(const TableState &state, const QList<Seat> &seats, Seat after)
{
    const auto found = std::ranges::find_if(
        seats, [&](Seat seat) { return seat > after && state.seats.value(seat).place == PlayedAt::Laptop; });
    return found == seats.end() ? std::nullopt : std::optional(*found);
}

} // namespace

TableState TableState::of(const Game &game, const QDateTime &now)
{
    TableState state{game.publicView(), game.finalView()};
    state.timeUp = state.isPastDeadline(now);
    return state;
}

const bestcard::OpenRoundView *TableState::round() const
{
    return bestCard() && bestCard()->round ? &*bestCard()->round : nullptr;
}

Phase TableState::phase() const
{
    if (buildUp)
        return Phase::BuildUp;
    if (dispute())
        return Phase::Disputes;
    if (isOver(view))
        return finaleStep ? Phase::Finale : story ? Phase::Story : Phase::Result;
    if (goodBoy())
        return goodBoy()->rules.secret && !seats.isEmpty() && !yetToCheckIn(*this).isEmpty() ? Phase::CheckIn
                                                                                             : Phase::Playing;
    if (!round())
        return Phase::BetweenRounds;
    if (round()->verdict)
        return Phase::Decided;
    if (round()->voted.contains(true))
        return Phase::Voting;
    if (round()->splitVotes > 0)
        return Phase::Split;
    return round()->nextToLook && !looksSkipped && !round()->timerEndsAt.isValid() ? Phase::Looking : Phase::Talking;
}

QList<Seat> TableState::awaited() const
{
    switch (phase()) {
    case Phase::CheckIn: return yetToCheckIn(*this);
    case Phase::Looking: return yetToLook();
    case Phase::Talking:
    case Phase::Voting:
    case Phase::Split: return yetToVote(*this);
    default: return {};
    }
}

std::optional<Seat> TableState::called() const
{
    if (turn.kind == Turn::Look || turn.kind == Turn::Cover || turn.kind == Turn::Ballot)
        return turn.seat;
    if (phase() != Phase::CheckIn && phase() != Phase::Looking)
        return {};
    // A visit out of turn is not announced.
    return turn.kind == Turn::Visit && awaited().contains(turn.seat) ? turn.seat : awaited().value(0);
}

bool TableState::isPrivate() const
{
    return turn.kind == Turn::Ballot ? !round()->ballotsOpen : turn.kind != Turn::None && turn.kind != Turn::PickLooker;
}

bool TableState::offersLesson() const
{
    if (!hasNewPlayers || isOver(view))
        return false;
    if (bestCard())
        return !round() && bestCard()->rounds.isEmpty();
    return goodBoy()->rules.secret ? std::ranges::none_of(seats, &SeatState::briefed) : stepsOf(view).undo.isEmpty();
}

bool TableState::allows(Action action) const
{
    // Nothing of a practice match leaves it, and its bots are not overruled.
    if (practice)
        return action == Action::Finish && bestCard() && !isOver(view);
    // The table's actions rest while one player has the laptop to themselves.
    const bool running = !isOver(view) && turn.kind != Turn::Visit;
    // What would show a card that was hidden must wait for the finale.
    const bool sealed = untold && goodBoy() && goodBoy()->rules.secret;
    const bool hasEvents = goodBoy() && goodBoy()->card && goodBoy()->card->handler && !sealed;
    const auto isEntry = [](const goodboy::Event &event) { return event.fact.entry > 0; };
    switch (action) {
    case Action::Undo: return !stepsOf(view).undo.isEmpty() && !buildUp;
    case Action::Redo: return !stepsOf(view).redo.isEmpty();
    case Action::Rename:
    case Action::Manage: return true;
    case Action::Join: return !isOver(view);
    case Action::Leave:
    case Action::ChangeRules: return running;
    case Action::PlayOff: return bestCard() && bestCard()->offersPlayOff;
    case Action::Finish: return running && !(goodBoy() && goodBoy()->rules.paper);
    case Action::HandOver: return running && hasEvents;
    case Action::Adjust: return !standingsOf(view).isEmpty() && !sealed;
    case Action::Correct:
        return bestCard() ? !bestCard()->rounds.isEmpty()
                          : hasEvents && std::ranges::any_of(goodBoy()->card->events, isEntry);
    case Action::AddEntry: return hasEvents;
    case Action::Totals: return goodBoy() && turn.kind != Turn::Visit && !sealed;
    case Action::VoidRound: return round() && !buildUp;
    case Action::LastRound: return running && bestCard() && !bestCard()->lastRoundCalled;
    case Action::ExportScores: return !untold;
    case Action::UseResult: return isOver(view) && !untold;
    }
    return false;
}

bool TableState::lacksWitnesses() const
{
    return !goodBoy()->rules.onHonour && seatedWhere(*this, [this](Seat seat) { return seats[seat].hasPin; }).size() < 2
        && !seatedWhere(*this, [this](Seat seat) { return seats[seat].isOnlyOnPhone(); }).isEmpty();
}

const goodboy::Fact *TableState::dispute() const
{
    const auto *ending = untold && result ? std::get_if<goodboy::FinalView>(&*result) : nullptr;
    return ending && !ending->disputed.isEmpty() ? &ending->disputed.first() : nullptr;
}

QDateTime TableState::deadline() const
{
    if (goodBoy())
        return isOver(view) ? QDateTime() : goodBoy()->endsAt;
    return round() && !round()->verdict ? round()->timerEndsAt : QDateTime();
}

QList<Seat> TableState::yetToLook() const
{
    return seatedWhere(*this, [this](Seat seat) { return round()->dealt && round()->looks.value(seat) == 0; });
}

Turn TableState::nextLook(Seat seat) const
{
    const std::optional<Seat> next = nextAtLaptop(*this, yetToLook(), seat);
    return next ? Turn{Turn::Look, *next} : Turn();
}

Turn TableState::nextBallot(Seat seat) const
{
    const QList<Seat> voters = yetToVote(*this);
    if (const std::optional<Seat> next = nextAtLaptop(*this, voters, seat))
        return ballotOf(*next);
    // The host enters a phone's ballot only when it is the one missing.
    return seat < 0 && !voters.isEmpty() ? ballotOf(voters.first()) : Turn();
}

int TableState::finaleSteps() const
{
    const Standings ranked = byRank(standingsOf(view));
    return bestCard() ? 1 : stepThatTells(standingsOf(view), ranked.value(0).seat);
}

Setup rulesOf(const PublicView &view)
{
    if (const auto *table = std::get_if<goodboy::PublicView>(&view))
        return goodboy::Setup{.rules = table->rules, .commands = table->commands, .endsAt = table->endsAt};
    return bestcard::Setup{.rules = std::get<bestcard::PublicView>(view).rules};
}

int stepThatTells(const Standings &standings, Seat seat)
{
    QSet<int> ranks;
    for (const Standing &standing : standings) {
        if (standing.rank >= standings.value(seat).rank)
            ranks.insert(standing.rank);
    }
    return int(ranks.size());
}

std::pair<QStringList, Standing> placeToldAt(const Standings &standings, int step)
{
    QStringList names;
    Standing told;
    for (const Standing &standing : standings) {
        if (stepThatTells(standings, standing.seat) == step) {
            names.append(standing.name);
            told = standing;
        }
    }
    return {names, told};
}

} // namespace goodcard
