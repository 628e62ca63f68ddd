#include "core/common/Dice.h"
#include "tests/core/Logs.h"

namespace goodcard::test {

/// The story of a told match follows the card, in whatever order its steps were remembered.
class TrueOrderTest : public QObject {
    Q_OBJECT

    static goodboy::CardView cardOf(const Log &steps, const Log &before = {}, int marksToLose = 3)
    {
        const goodboy::Setup setup{players(6), {.marksToLose = marksToLose, .secret = true}, 0, {}, hour(0)};
        return *viewAfter(setup, moves(before, goodboy::StartTelling(), steps, Finish())).card;
    }

    /// "0>1" is a catch and "0!1" one that puts out, "0?1" a challenge, and "0-1" a leaver who passes the card on.
    static QString storyOf(const goodboy::CardView &card)
    {
        QStringList parts;
        for (const goodboy::Event &event : card.events) {
            const goodboy::Fact &fact = event.fact;
            QChar sign = event.effect == goodboy::Event::PutOut ? '!' : '>';
            if (fact.kind != goodboy::Fact::Catch)
                sign = fact.kind == goodboy::Fact::Challenge ? '?' : '-';
            parts.append((fact.author == goodboy::nobody ? "_" : QString::number(fact.author)) + sign
                         + QString::number(fact.other));
        }
        return parts.join(' ');
    }

private slots:
    void aStoryWithoutGapsStaysAsItWasTold()
    {
        QCOMPARE(storyOf(cardOf({told(0, 2), told(2, 0), told(0, 1), toldFound(1, 0)})), "0>2 2>0 0>1 1?0");
    }

    void aSkippedLoopGoesWhereItFits()
    {
        const goodboy::CardView card = cardOf({told(0, 1), told(1, 2), told(3, 1), told(1, 3)});
        QCOMPARE(storyOf(card), "0>1 1>3 3>1 1>2");
        QCOMPARE(card.handler, 2);
    }

    void theLastXIsTheOneThatLeftTheCardWhereItWas()
    {
        // Told first, Dev's catch of Ben looks like his first X.
        const goodboy::CardView card = cardOf({told(3, 1), told(0, 1), told(1, 3), told(3, 4)}, {}, 2);
        QCOMPARE(storyOf(card), "0>1 1>3 3!1 3>4");
        QCOMPARE(gapsIn(card.events), 0);
    }

    void aCatchWithoutAnAuthorBridgesAGap()
    {
        QCOMPARE(storyOf(cardOf({told(0, 1), told(2, 3), told({}, 2)})), "0>1 _>2 2>3");
    }

    void aLeaverPassesTheCardOn()
    {
        const Log left{writeMove(Leave{1, 4}, hour(3))};
        const goodboy::CardView card = cardOf({told(0, 1), told(4, 2)}, left);
        QCOMPARE(storyOf(card), "0>1 1-4 4>2");
        QCOMPARE(gapsIn(card.events), 0);
        QCOMPARE(storyOf(cardOf({told(0, 1), told(1, 2)}, left)), "0>1 1>2");
    }

    void whatFitsNowhereIsKeptAsAGap()
    {
        const goodboy::CardView card = cardOf({told(3, 4), told(0, 1)});
        QCOMPARE(storyOf(card), "0>1 3>4");
        QCOMPARE(gapsIn(card.events), 1);
    }

    void aWholeWeekendToldInAnyOrderHasNoGap()
    {
        Dice dice(5);
        for (int run = 0; run < 300; ++run) {
            Log steps;
            Numbers marks(6, 0);
            Seat handler = 0;
            while (steps.size() < 12) {
                const Seat other = (handler + 1 + dice.roll(5)) % 6;
                if (marks[other] == 3)
                    continue;
                const bool isCatch = dice.roll(5) > 0;
                steps.append(isCatch ? told(handler, other) : toldFound(handler, other));
                marks[other] += isCatch ? 1 : 0;
                handler = marks[other] < 3 ? other : handler;
            }
            dice.shuffle(steps);
            const goodboy::CardView card = cardOf(steps);
            QVERIFY2(gapsIn(card.events) == 0, qPrintable(storyOf(card)));
            // The steps may leave it open which X was someone's third, and so who kept the card.
            QVERIFY(marks.contains(3) || card.handler == handler);
        }
    }
};
GOODCARD_SUITE(TrueOrderTest)

} // namespace goodcard::test

#include "TrueOrderTest.moc"
