#include "tests/records/Season.h"

#include "core/common/Dice.h"
#include "core/common/MoveJson.h"
#include "tests/core/Attempts.h"

namespace goodcard::test {

namespace {

/// Plays one match through the rules, with a clock of its own.
class Evening {
public:
    Evening(const Setup &setup, QDateTime start, Dice &dice)
        : m_replay(replay({.setup = setup}).value())
        , m_now(std::move(start))
        , m_dice(dice)
    {
    }

    template <class M> QJsonObject play(const M &move, int afterSeconds)
    {
        m_now = m_now.addSecs(afterSeconds);
        const Result<QJsonObject> stored = attempt(m_replay.game, writeMove(move), m_now, m_dice);
        if (!stored)
            qFatal("%s: %s", M::type, qPrintable(stored.error()));
        m_replay.file.moves.append(*stored);
        return *stored;
    }

    bool isOver() const { return m_replay.game.finalView().has_value(); }

    Replay finish()
    {
        if (!isOver())
            play(Finish(), 60);
        return m_replay;
    }

private:
    Replay m_replay;
    QDateTime m_now;
    Dice &m_dice;
};

/// The regulars come more often than the rest.
QStringList guests(int count, Dice &dice)
{
    QStringList friends{"Ana",  "Ben",  "Cleo", "Dev", "Eli",  "Fay",  "Gus", "Hal",   "Ivy", "Jun", "Kofi", "Lena",
                        "Milo", "Noor", "Otto", "Pia", "Quin", "Rosa", "Sam", "Tariq", "Uma", "Vik", "Wen",  "Zoë"};
    QStringList chosen;
    while (chosen.size() < count)
        chosen.append(friends.takeAt(std::min(dice.roll(int(friends.size())), dice.roll(int(friends.size())))));
    return chosen;
}

void playRound(Evening &evening, int seats, Dice &dice)
{
    using bestcard::Choice;
    const auto start = readMove<bestcard::Move>(evening.play(bestcard::StartRound(), 20));
    const Choice place = std::get<bestcard::StartRound>(start.value().move).deal->bestCard();
    for (Seat seat = 0; seat < seats; ++seat)
        evening.play(Look{seat}, 5);
    const Choice verdict = dice.roll(10) < 6 ? place : Choice::player(dice.roll(seats));
    if (dice.roll(3) == 0) {
        evening.play(bestcard::Verdict{verdict}, 120);
    } else {
        const Seat dissenter = dice.roll(seats);
        for (Seat seat = 0; seat < seats; ++seat) {
            const bool agrees = seat != dissenter && verdict != Choice::player(seat);
            evening.play(bestcard::Ballot{seat, agrees ? verdict : Choice::player((seat + 1) % seats)}, 20);
        }
        evening.play(bestcard::CloseVote(), 5);
    }
    evening.play(bestcard::Reveal(), 5);
}

Replay bestCardEvening(const QDateTime &start, Dice &dice)
{
    const int seats = 5 + dice.roll(5);
    Evening evening(bestcard::Setup{guests(seats, dice), {.bestColour = dice.roll(2) == 0, .appDeals = true}, start},
                    start, dice);
    for (int round = 0; round < 12 && !evening.isOver(); ++round)
        playRound(evening, seats, dice);
    return evening.finish();
}

Replay goodBoyWeekend(const QDateTime &start, Dice &dice)
{
    const int seats = 3 + dice.roll(6);
    const goodboy::Setup setup{
        .players = guests(seats, dice), .rules = {.secret = dice.roll(2) == 0}, .startsAt = start};
    Evening evening(setup, start, dice);
    QList<int> marks(seats, 0);
    Seat handler = setup.firstHandler;
    for (int facts = 4 + dice.roll(2 * seats); facts > 0 && !evening.isOver(); --facts) {
        const Seat other = (handler + 1 + dice.roll(seats - 1)) % seats;
        if (dice.roll(5) == 0) {
            evening.play(goodboy::Challenge{handler, other}, 300 + dice.roll(1200));
        } else {
            evening.play(goodboy::Catch{handler, other}, 300 + dice.roll(1200));
            ++marks[other];
        }
        if (marks[other] < setup.rules.marksToLose)
            handler = other;
    }
    return evening.finish();
}

} // namespace

QList<Replay> season(int matches, const QDateTime &end, quint32 seed)
{
    constexpr qint64 daySeconds = 86'400;
    constexpr qint64 spanSeconds = daySeconds * 3 * 365;
    Dice dice(seed);
    QList<Replay> replays;
    for (int index = 0; index < matches; ++index) {
        const QDateTime start = end.addSecs((spanSeconds * index / matches) - spanSeconds - daySeconds);
        replays.append(dice.roll(3) == 0 ? goodBoyWeekend(start, dice) : bestCardEvening(start, dice));
        replays.last().file.id = QStringLiteral("season-%1-%2").arg(seed).arg(index + 1);
    }
    return replays;
}

} // namespace goodcard::test
