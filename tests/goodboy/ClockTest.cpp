#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"

#include <QScopeGuard>
#include <QSignalSpy>

#include <ctime>

namespace goodcard::test {

using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    static void setZone(const char *zone)
    {
        qputenv("TZ", zone);
        tzset();
    }

private slots:
    void showsSecondsOnlyInTheLastTenMinutes()
    {
        Rig rig;
        rig.start(weekend(rig, players(2)));
        rig.clock.advance(90s);
        QCOMPARE(rig.text("countdown"), words::duration((48 * 3600) - 60));
        rig.clock.suspendFor(47h + 48min);
        QCOMPARE(rig.text("countdown"), words::duration(660));
        rig.clock.advance(31s);
        QCOMPARE(rig.text("countdown"), "9:59");
        rig.restart();
        QCOMPARE(rig.text("countdown"), "9:59");
        rig.clock.advance(599s);
        QCOMPARE(rig.text("countdown"), "Time’s up!");
        rig.shoot("time-up");
        QVERIFY(!tableOf(rig).over);
        rig.type("2");
        QCOMPARE(tableOf(rig).card->events.first().fact.at, tableOf(rig).endsAt);
    }

    void followsTheTimeZone()
    {
        const auto restore = qScopeGuard([] { setZone("Europe/Berlin"); });
        Rig rig;
        rig.start(weekend(rig, players(2)));
        // It starts at 19:00, and the clocks go back in between.
        QVERIFY2(rig.text("deadlineText").contains("Sun 25 Oct 2026, 18:00"), qPrintable(rig.text("deadlineText")));
        const QString left = rig.text("countdown");
        setZone("Asia/Tokyo");
        rig.clock.advance(0s);
        QVERIFY(rig.text("deadlineText").contains("Mon 26 Oct 2026, 02:00"));
        QCOMPARE(rig.text("countdown"), left);
    }

    void settingTheClockBackLosesNoEntry()
    {
        Rig rig;
        rig.start(weekend(rig, players(3)));
        rig.clock.advance(2h);
        rig.type("2");
        rig.clock.advance(-3h);
        QCOMPARE(rig.text("countdown"), words::duration(qint64(49) * 3600));
        rig.type("3");
        QCOMPARE(marksOf(rig), QList({0, 1, 1}));
        QCOMPARE(rig.text("headline"), "Cleo has the card");
    }

    void movesTheDeadlineButNotIntoThePast()
    {
        Rig rig;
        rig.start(weekend(rig, players(2)));
        const QDateTime endsAt = tableOf(rig).endsAt;
        rig.clock.advance(2h);
        rig.press(Qt::CTRL | Qt::Key_D);
        rig.shoot("deadline");
        rig.press(Qt::CTRL | Qt::Key_H);
        rig.press(Qt::CTRL | Qt::Key_D);
        rig.press(Qt::Key_Return);
        QCOMPARE(tableOf(rig).endsAt, endsAt.addSecs(qint64(25) * 3600));
        rig.press(Qt::CTRL | Qt::Key_D);
        setTime(rig, "endsAt", "2026-10-23T18:00:00Z");
        rig.click("accept");
        QCOMPARE(rig.text("error"), describe(Refusal::DeadlineInPast));
        rig.click("noDeadline");
        rig.click("accept");
        QCOMPARE(rig.text("countdown"), "No time limit");
    }

    void remindsOnceEachWhereverTheLaptopIs()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.secret = true}));
        rig.room().close();
        rig.clock.advance(47h - 1s);
        QCOMPARE(rig.text("message"), "");
        rig.clock.advance(1s);
        QCOMPARE(rig.text("message"), "Good Boy! ends in " + words::duration(3600) + '.');
        rig.restart();
        QCOMPARE(rig.text("message"), "");

        const QSignalSpy said(&rig.desk(), &Desk::said);
        for (const auto step : {50min, -30min, 30min, 1min}) {
            rig.clock.advance(step);
            rig.settle();
        }
        QCOMPARE(said.size(), 1);
        QCOMPARE(said[0][0].toString(), "Good Boy! ends in " + words::duration(600) + '.');
        rig.clock.advance(9min);
        QVERIFY(rig.text("message").startsWith("Time ran out"));
        rig.clock.advance(24h);
        QCOMPARE(said.size(), 2);
    }

    void remindsAgainForANewDeadlineAndNamesTheMatch()
    {
        Rig rig;
        goodboy::Setup brief = weekend(rig, players(2));
        brief.endsAt = rig.clock.now().addSecs(1800);
        rig.start(weekend(rig, players(3)));
        const QSignalSpy said(&rig.desk(), &Desk::said);
        rig.start(brief);
        QCOMPARE(said.size(), 0);
        rig.clock.suspendFor(2h);
        QCOMPARE(said.size(), 1);
        QVERIFY(rig.text("message").startsWith("Time ran out"));
        QVERIFY(rig.text("message").endsWith("with Ana and Ben."));
        QVERIFY(rig.table().attempt(goodboy::SetDeadline{rig.clock.now().addSecs(7200)}));
        rig.settle();
        rig.clock.advance(1h);
        QCOMPARE(said.size(), 2);
        rig.trigger("finish");
        rig.clock.advance(2h);
        QCOMPARE(said.size(), 2);
    }

    void anIdlePageRepaintsOnceAMinute_data()
    {
        QTest::addColumn<bool>("secret");
        QTest::addColumn<bool>("paper");
        QTest::newRow("open") << false << false;
        QTest::newRow("secret") << true << false;
        QTest::newRow("paper") << false << true;
    }

    void anIdlePageRepaintsOnceAMinute()
    {
        QFETCH(const bool, secret);
        QFETCH(const bool, paper);
        Rig rig;
        rig.start(weekend(rig, players(7), {.secret = secret, .paper = paper, .openStart = secret}));
        rig.clock.advance(5min);
        rig.settle();
        rig.settle();
        PaintCounter paints;
        QList<int> painted;
        for (int second = 1; second <= 180; ++second) {
            rig.clock.advance(1s);
            rig.settle();
            if (paints.take() > 0)
                painted.append(second);
        }
        QCOMPARE(painted, QList({60, 120, 180}));
    }
};
GOODCARD_SUITE(ClockTest)

} // namespace goodcard::test

#include "ClockTest.moc"
