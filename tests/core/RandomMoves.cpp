#include "tests/core/RandomMoves.h"

#include "core/common/MoveJson.h"

namespace goodcard::test {

namespace {

QStringList numberedPlayers(int count)
{
    QStringList names;
    while (names.size() < count)
        names.append("Player " + QString::number(names.size() + 1));
    return names;
}

bool coinToss(Dice &dice)
{
    return dice.roll(2) == 0;
}

QJsonObject commonMove(int seats, Dice &dice)
{
    const Seat seat = dice.roll(seats);
    switch (dice.roll(16)) {
    case 0: return writeMove(Finish());
    case 1: return writeMove(Rename{seat, "Sam"});
    case 2:
    case 3: return writeMove(Join{"Guest"});
    case 4:
    case 5: return writeMove(Leave{seat, dice.roll(seats)});
    case 6: return writeMove(Rejoin{seat});
    case 7:
    case 8: return writeMove(Adjust{seat, dice.roll(5) - 2});
    case 9:
    case 10: return writeMove(Look{seat});
    case 11:
    case 12: return writeMove(Redo());
    default: return writeMove(Undo());
    }
}

QJsonObject moveOfATelling(const goodboy::TellingView &telling, Seat one, Seat other, Dice &dice)
{
    using namespace goodboy;
    const int step = 1 + dice.roll(int(telling.card.events.size()) + 1);
    switch (dice.roll(8)) {
    case 0: return writeMove(Untell{coinToss(dice) ? std::optional(step) : std::nullopt});
    case 1: return writeMove(Retell{step, "Sit", "Try this chair."});
    case 2: return writeMove(Tell{EntryKind::Catch, {}, other});
    case 3: return writeMove(Tell{EntryKind::Challenge, one, other});
    case 4: return writeMove(Tell{EntryKind::Catch, one, other, "Fetch", "The salt?"});
    default: return writeMove(Tell{EntryKind::Catch, telling.card.handler, other});
    }
}

QJsonObject moveFor(const goodboy::PublicView &view, Dice &dice)
{
    using namespace goodboy;
    const int seats = int(view.seated.size());
    const Seat one = dice.roll(seats);
    const Seat other = (one + 1 + dice.roll(seats - 1)) % seats;
    const QDateTime when = view.startsAt.addSecs(qint64(dice.roll(100)) * 60);
    if (view.telling && coinToss(dice))
        return moveOfATelling(*view.telling, one, other, dice);
    if (view.rules.hidesCard() && dice.roll(view.over ? 4 : 30) == 0)
        return writeMove(StartTelling());
    switch (dice.roll(16)) {
    case 0: return writeMove(Amend{one, 1, EntryKind(dice.roll(2)), other, when});
    case 1: return writeMove(Amend{one, {}, EntryKind::Catch, other, when});
    case 2: return writeMove(Withdraw{one, 1 + dice.roll(2)});
    case 3: return writeMove(HandOver{one});
    case 4: return writeMove(SetDeadline{when.addDays(1)});
    case 5: return writeMove(SetCommands{{"Sit", isoTime(when)}});
    case 6: return writeMove(PinReset{one, {other, dice.roll(seats)}});
    case 7:
    case 8: return writeMove(Challenge{one, other}, when);
    case 9: return writeMove(Catch{one, other});
    default: return writeMove(Catch{one, other}, when);
    }
}

QJsonObject moveFor(const bestcard::PublicView &view, Dice &dice)
{
    using namespace bestcard;
    const int seats = int(view.seated.size());
    const Seat seat = dice.roll(seats);
    const Choice place = coinToss(dice) ? Choice::centre() : Choice::player(dice.roll(seats));
    const Choice verdict = dice.roll(3) > 0 ? place : Choice{Choice::Kind(1 + dice.roll(3))};
    const std::optional<Seat> green = view.rules.bestColour && coinToss(dice) ? std::optional(seat) : std::nullopt;
    const int round = 1 + dice.roll(int(view.rounds.size()) + 1);
    switch (dice.roll(28)) {
    case 0: return writeMove(VoidRound{coinToss(dice) ? std::optional(round) : std::nullopt});
    case 1:
    case 2: return writeMove(CorrectRound{round, verdict, place, green});
    case 3: return coinToss(dice) ? writeMove(LastRound()) : writeMove(SetTimer{view.startsAt.addDays(1)});
    case 4: return writeMove(SetBallots{coinToss(dice)});
    case 5: return writeMove(SitOut{seat});
    case 6: return writeMove(SitIn{view.sittingOut.value(0)});
    case 7: return writeMove(SetRules{{2 + dice.roll(12), coinToss(dice), coinToss(dice), coinToss(dice)}});
    case 8: return writeMove(ChangeVerdict{verdict});
    default: break;
    }
    if (!view.round)
        return writeMove(StartRound{green});
    if (view.round->verdict)
        return writeMove(Reveal{place});
    switch (dice.roll(8)) {
    case 0: return writeMove(CloseVote());
    case 1:
    case 2: return writeMove(Verdict{verdict});
    default: return writeMove(Ballot{seat, verdict, view.round->vote});
    }
}

} // namespace

goodboy::Setup randomGoodBoy(Dice &dice, const QDateTime &start)
{
    const int seats = 2 + dice.roll(7);
    const bool secret = coinToss(dice);
    return {.players = numberedPlayers(seats),
            .rules = {.marksToLose = 1 + dice.roll(5),
                      .secret = secret,
                      .paper = !secret && dice.roll(4) == 0,
                      .catchesBreakTies = coinToss(dice),
                      .followCard = secret && coinToss(dice),
                      .openStart = secret && coinToss(dice)},
            .firstHandler = dice.roll(seats),
            .startsAt = start};
}

bestcard::Setup randomBestCard(Dice &dice, const QDateTime &start)
{
    return {.players = numberedPlayers(5 + dice.roll(5)),
            .rules = {.target = 3 + dice.roll(12),
                      .bestColour = coinToss(dice),
                      .floorAtZero = coinToss(dice),
                      .openBallots = coinToss(dice),
                      .appDeals = coinToss(dice),
                      .playOff = coinToss(dice)},
            .startsAt = start};
}

QJsonObject randomMove(const PublicView &view, Dice &dice)
{
    if (dice.roll(4) == 0)
        return commonMove(int(seatedOf(view).size()), dice);
    return std::visit([&](const auto &table) { return moveFor(table, dice); }, view);
}

} // namespace goodcard::test
