#include "core/table/TableState.h"

#include "core/match/Game.h"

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

/// Of those without a phone: everyone once the table calls a check-in, and whoever has yet to learn of a secret draw.
QList<Seat> yetToCheckIn(const TableState &state)
{
    return seatedWhere(state, [&](Seat seat) {
        const SeatState player = state.seats.value(seat);
        const bool due =
            player.checkIn == SeatAnnex::Called || (player.checkIn == SeatAnnex::AtRest && !player.briefed);
        return due && player.place == PlayedAt::Laptop;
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
    if (const goodboy::PublicView *view = state.goodBoy(); view && view->telling)
        state.telling = Telling{Telling::WhatHappened, *view->telling->card.handler, view->telling->card};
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
    if (telling)
        return telling->isStory() ? Phase::Story : Phase::Telling;
    if (isOver(view))
        return untold ? Phase::Finale : Phase::Result;
    if (goodBoy())
        return turn.kind == Turn::Visit || !yetToCheckIn(*this).isEmpty() ? Phase::CheckIn : Phase::Playing;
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
    if (turn.kind == Turn::Look || turn.kind == Turn::Cover || turn.kind == Turn::Ballot || turn.kind == Turn::Visit)
        return turn.seat;
    // Those on phones all look at once.
    if (phase() == Phase::Looking)
        return nextAtLaptop(*this, yetToLook(), -1);
    if (phase() != Phase::CheckIn)
        return {};
    return awaited().value(0);
}

bool TableState::isPrivate() const
{
    return turn.kind == Turn::Ballot ? !round()->ballotsOpen : turn.kind != Turn::None && turn.kind != Turn::PickLooker;
}

bool TableState::asksForGreen() const
{
    const bestcard::Rules &rules = bestCard()->rules;
    return rules.bestColour && !rules.appDeals && !rules.drawColours;
}

bool TableState::offersLesson() const
{
    if (!hasNewPlayers || isOver(view))
        return false;
    if (bestCard())
        return !round() && bestCard()->rounds.isEmpty();
    // Nothing shows when the play of a hidden card has begun, so there the offer stands until the end.
    return !telling && stepsOf(view).undo.isEmpty();
}

bool TableState::allows(Action action) const
{
    const bool isTelling = phase() == Phase::Telling;
    const bool mayTakeBack = isTelling
        && (telling->mayResume || telling->question != Telling::WhatHappened || !telling->card.events.isEmpty());
    // A practice match can only be played to its end: nothing is saved, exported or overruled.
    if (practice)
        return (action == Action::Finish && !isOver(view) && !isTelling) || (action == Action::Undo && mayTakeBack);

    // The table's actions rest while one player has the laptop to themselves.
    const bool running = !isOver(view) && !isTelling && turn.kind != Turn::Visit;
    const bool hidesCard = goodBoy() && goodBoy()->rules.hidesCard();
    const bool hasEvents = goodBoy() && goodBoy()->card && goodBoy()->card->handler;
    const bool isFromPaper = goodBoy() && goodBoy()->card && !hasEvents;
    const auto isAtLaptop = [this](Seat seat) { return seats.value(seat).place == PlayedAt::Laptop; };
    switch (action) {
    case Action::Undo: return isTelling ? mayTakeBack : !stepsOf(view).undo.isEmpty() && !buildUp;
    case Action::Redo: return !stepsOf(view).redo.isEmpty() && !isTelling;
    case Action::Rename:
    case Action::Manage: return true;
    case Action::Join: return !isOver(view);
    case Action::Leave:
    case Action::ChangeRules:
    case Action::Finish: return running;
    case Action::PlayOff: return bestCard() && bestCard()->offersPlayOff;
    case Action::HandOver: return running && hasEvents;
    case Action::Adjust: return !hidesCard;
    case Action::Correct: return bestCard() ? !bestCard()->rounds.isEmpty() : hasEvents && !hidesCard;
    case Action::Fix: return hidesCard && hasEvents && !untold;
    case Action::CallCheckIn:
        return running && goodBoy() && goodBoy()->rules.secret && !seatedWhere(*this, isAtLaptop).isEmpty();
    case Action::Totals: return hidesCard ? isTelling || isFromPaper : goodBoy() != nullptr;
    case Action::VoidRound: return round() && !buildUp;
    case Action::LastRound: return running && bestCard() && !bestCard()->lastRoundCalled;
    case Action::ExportScores: return !untold;
    case Action::UseResult: return isOver(view) && !untold;
    case Action::Replay: return isOver(view) && !untold && !isFromPaper;
    }
    return false;
}

bool TableState::endingTakesTwo() const
{
    return usesPins() && !timeUp
        && seatedWhere(*this, [this](Seat seat) { return seats.value(seat).hasPin; }).size() >= 2;
}

const goodboy::CardView *TableState::card() const
{
    if (telling)
        return &telling->card;
    return goodBoy() && goodBoy()->card ? &*goodBoy()->card : nullptr;
}

QDateTime TableState::deadline() const
{
    if (goodBoy())
        return isOver(view) || telling ? QDateTime() : goodBoy()->endsAt;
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

Setup rulesOf(const PublicView &view)
{
    if (const auto *table = std::get_if<goodboy::PublicView>(&view))
        return goodboy::Setup{.rules = table->rules, .commands = table->commands, .endsAt = table->endsAt};
    return bestcard::Setup{.rules = std::get<bestcard::PublicView>(view).rules};
}

} // namespace goodcard
