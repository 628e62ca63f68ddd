#include "core/bestcard/Bot.h"
#include "ui/practice/Coach.h"
#include "ui/practice/Practice.h"

namespace goodcard {

namespace {

using bestcard::Talk;

/// Short of the usual ten, so that it ends a round or two after those that teach.
constexpr int practiceTarget = 7;

QList<bestcard::Deal> teachingDeals()
{
    using enum bestcard::Card;
    const std::array<bestcard::Deal, teachingRounds> deals{{
        // The first bot to speak claims its noted card, which the learner holds.
        {{Fish, Kite, Teapot, Moon, Sock}, {Kite, Best, Fish, Teapot, Moon}, Sock},
        // The learner has the best card, and a lie that holds.
        {{Rocket, Snail, Crown, Anchor, Banana}, {Best, Crown, Anchor, Banana, Snail}, Rocket},
        {{Key, Ghost, Ladder, Cactus, Guitar}, {Ghost, Ladder, Cactus, Guitar, Key}, Best},
    }};
    return {deals.begin(), deals.end()};
}

bestcard::SeatView handOf(const Table &table, Seat seat)
{
    return std::get<bestcard::SeatView>(table.seatView(seat));
}

QList<Seat> botsAt(const Table &table)
{
    QList<Seat> seats = seatsOf(table.state().bestCard()->playing());
    seats.removeIf([&](Seat seat) { return table.state().seats[seat].place != PlayedAt::Bot; });
    return seats;
}

/// The bots claim first. Once the learner has too, everyone says what they noted.
void talk(Table &table, Dice &dice)
{
    Talk talk = table.state().talk;
    for (const Seat seat : botsAt(table)) {
        if (!talk.claims[seat])
            talk.claims[seat] = bestcard::bot::claim(handOf(table, seat), talk, dice);
    }
    if (talk.claims[learner] || table.state().round()->voted[learner]) {
        for (Seat seat = 0; seat < talk.vouches.size(); ++seat)
            talk.vouches[seat] = handOf(table, seat).noted;
    }
    table.setTalk(talk);
}

/// Plays the bots, and leads the learner through the round. The bots vote last, or they would give the answer away.
void playRound(Table &table, Dice &dice)
{
    const TableState &state = table.state();
    if (!state.round() || state.round()->verdict || state.buildUp)
        return;
    for (const Seat seat : botsAt(table)) {
        if (state.round()->looks[seat] == 0)
            table.play(Look{seat});
    }
    if (state.phase() == Phase::Looking || state.turn.kind == Turn::Look)
        return;
    talk(table, dice);
    const bool isAtLaptop = state.seats[learner].place == PlayedAt::Laptop;
    if (state.round()->voted[learner]) {
        for (const Seat seat : botsAt(table)) {
            if (!state.round()->voted[seat])
                table.play(bestcard::Ballot{seat, bestcard::bot::ballot(handOf(table, seat), state.talk, dice)});
        }
        // On a phone the vote closes by itself, as in a real match.
        if (isAtLaptop)
            table.play(bestcard::CloseVote());
    } else if (!isAtLaptop) {
        table.takeTurn({});
    } else if (!state.talk.claims[learner]) {
        table.takeTurn({Turn::Claim, learner});
    } else if (state.turn.kind == Turn::None || state.turn.kind == Turn::Claim) {
        table.takeTurn(state.ballotOf(learner));
    }
}

} // namespace

Attempt startPracticeGame(Room &room, Dice &dice)
{
    const bestcard::Setup setup{{learnerName(), "Bolt", "Chip", "Gizmo", "Rivet"},
                                {.target = practiceTarget, .openBallots = true, .appDeals = true},
                                room.clock().now()};
    return room.startPractice(setup, [&](Table &table) {
        table.practise(teachingDeals());
        accompany(
            room, table, [&table, &dice] { playRound(table, dice); },
            [&table] { return coachLine(table.state(), handOf(table, learner)); });
    });
}

} // namespace goodcard
