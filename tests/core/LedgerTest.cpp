#include "core/bestcard/Ledger.h"
#include "core/common/Dice.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace goodcard::test {

class LedgerTest : public QObject {
    Q_OBJECT

    static bestcard::RoundLine anyRound(Dice &dice, int number, int seats, int target)
    {
        using bestcard::Choice;
        const Choice place = Choice::player(dice.roll(seats));
        bestcard::RoundLine line{.round = {.number = number,
                                           .seated = QList<bool>(seats, true),
                                           .verdict = dice.roll(2) == 0 ? place : Choice::centre(),
                                           .bestCard = place,
                                           .last = dice.roll(2000) == 0,
                                           .voided = dice.roll(20) == 0},
                                 .target = target,
                                 .floorAtZero = target % 2 == 0 && dice.roll(10) > 0,
                                 .playOff = target % 3 == 0 && number > 100,
                                 .followsNewRules = dice.roll(50) == 0};
        const Seat absent = dice.roll(seats);
        line.round.seated[absent] = dice.roll(10) > 0;
        if (!line.round.seated[absent] && dice.roll(2) == 0)
            line.round.sittingOut.append(absent);
        return line;
    }

private slots:
    void countsAsIfItReadEveryLine()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            bestcard::Ledger ledger;
            QList<bestcard::LedgerLine> lines;
            QList<qsizetype> placeOfRound;
            const int target = 15 + (seed * 7);
            for (int step = 0; step < 700; ++step) {
                const int seats = 5 + (step / 200);
                if (dice.roll(10) == 0) {
                    ledger.push(lines.emplaceBack(Adjust{dice.roll(seats), dice.roll(41) - 25}));
                } else if (placeOfRound.isEmpty() || dice.roll(step < 400 ? 200 : 8) > 0) {
                    placeOfRound.append(lines.size());
                    ledger.push(lines.emplaceBack(anyRound(dice, int(placeOfRound.size()), seats, target)));
                } else {
                    const int number = 1 + dice.roll(int(placeOfRound.size()));
                    bestcard::LedgerLine &line = lines[placeOfRound[number - 1]];
                    QVERIFY(ledger.round(number).round == std::get<bestcard::RoundLine>(line).round);
                    ledger.push(line = anyRound(dice, number, 5, target));

                    bestcard::Count expected{QList<int>(seats, 0)};
                    for (const bestcard::LedgerLine &each : std::as_const(lines))
                        std::visit([&](const auto &entry) { expected.add(entry); }, each);
                    QCOMPARE(ledger.count(seats).totals, expected.totals);
                    QCOMPARE(ledger.count(seats).lastRoundPlayed, expected.lastRoundPlayed);
                    QCOMPARE(ledger.count(seats).playOff.won, expected.playOff.won);
                }
            }
            QCOMPARE(ledger.toList().size(), lines.size());
        }
    }
};
GOODCARD_SUITE(LedgerTest)

} // namespace goodcard::test

#include "LedgerTest.moc"
