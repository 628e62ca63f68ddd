#include "tests/party/Trips.h"

#include "core/common/Dice.h"
#include "tests/support/FakeClock.h"

namespace goodcard::test {

namespace {

Replay tripEvening(int number, const QStringList &names, Dice &dice)
{
    using namespace bestcard;
    const int seats = int(names.size());
    const QDateTime start = instant("2026-10-21T19:00:00Z").addSecs(qint64(number) * 3 * 3600);
    Script match(QStringLiteral("evening-%1").arg(number), bestcard::Setup{names, {.target = 99, .bestColour = true}},
                 qPrintable(start.toString(Qt::ISODate)));
    for (int round = 0; round < 4; ++round) {
        const Choice place = Choice::player(dice.roll(seats));
        const Choice verdict = dice.roll(2) == 0 ? place : Choice::player(dice.roll(seats));
        match.play(StartRound{dice.roll(seats)});
        int dissent = dice.roll(seats - majorityOf(seats));
        for (Seat seat = 0; seat < seats; ++seat) {
            const bool dissents = verdict.seat != seat && dissent > 0 && dice.roll(2) == 0;
            dissent -= dissents ? 1 : 0;
            match.play(Ballot{seat, dissents || verdict.seat == seat ? Choice::centre() : verdict});
        }
        match.play(CloseVote(), Reveal{place});
    }
    return match.play(Finish()).replay();
}

} // namespace

Replay catches(const QString &id, const QStringList &names, const QList<std::pair<Seat, Seat>> &pairs,
               const char *start)
{
    Script match(id, goodboy::Setup{.players = names, .rules = {.marksToLose = 9}, .startsAt = instant(start)}, start);
    for (const auto &[by, victim] : pairs)
        match.play(goodboy::Catch{by, victim});
    return match.play(Finish()).replay();
}

QList<Replay> trip(const QStringList &names)
{
    const int count = int(names.size());
    const QStringList quotes{"Could you fetch me a towel? Mine fell in the lake.",
                             "Oh, do sit, you’re making me nervous", "Stay right there, the light is perfect"};
    Dice dice(3);
    Script weekend(
        "weekend",
        goodboy::Setup{.players = names, .rules = {.marksToLose = 9}, .startsAt = instant("2026-10-21T16:00:00Z")},
        "2026-10-23T14:00:00Z");
    Seat handler = 0;
    for (int entry = 0; entry < std::min(count * 2, 22) + 1; ++entry) {
        const Seat victim = entry == 1 ? 0 : (handler + 1 + dice.roll(count - 1)) % count;
        weekend.play(goodboy::Catch{std::exchange(handler, victim), victim, {.quote = quotes.value(entry)}});
    }
    QList<Replay> matches{weekend.play(Finish()).replay()};
    for (int number = 0; count >= 5 && number < 12; ++number)
        matches.append(tripEvening(number, (names + names).mid(number * 9 % count, std::min(count, 9)), dice));
    return matches;
}

Recap recapAfter(const QList<Replay> &matches)
{
    ScratchArchive shelf(matches);
    return recapOf(shelf.archive, parties(shelf.archive)->value(0)).value();
}

} // namespace goodcard::test
