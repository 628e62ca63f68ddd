#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"

#include <QComboBox>

namespace goodcard::test {

using namespace std::chrono_literals;

/// Seven players and a secret card that counts by time, as stored matches do, from Friday 19:00 to Monday morning in
/// Berlin.
class WeekendTest : public QObject {
    Q_OBJECT
    enum Player { Ana, Ben, Cleo, Dev, Eli, Fay, Gus };

    /// `quarters` of an hour before now.
    static void enterEarlier(Rig &rig, Seat seat, const QString &keys, int quarters)
    {
        openPrivatePage(rig, seat);
        rig.type('y' + keys);
        auto *times = rig.find<QComboBox>("when");
        times->setCurrentIndex(1 + quarters);
        emit times->activated(1 + quarters);
        coverPage(rig);
    }

    static void friday(Rig &rig)
    {
        rig.start(weekend(rig, players(7), {.secret = true}, Cleo));
        rig.shoot("check-in");
        for (Seat seat = Ana; seat <= Gus; ++seat) {
            QCOMPARE(rig.state().called(), seat);
            if (seat == Ana)
                rig.press(Qt::Key_Return);
            rig.type(pinOf(seat) + "yh");
            QCOMPARE(rig.text("question").contains("You are the Handler"), seat == Cleo);
            coverPage(rig);
        }
        QCOMPARE(rig.call(), Call());
        for (const char *overrule : {"undo", "adjust", "handOver", "correct", "withdraw", "addEntry"})
            QVERIFY2(!isEnabled(rig, overrule), overrule);

        // Cleo catches Ben at 21:00 and he catches Dev at 22:00, but he gets to the laptop first.
        rig.clock.advance(3h);
        enterPrivately(rig, Ben, "c4");
        rig.clock.advance(15min);
        enterEarlier(rig, Cleo, "c2", 5);
    }

    static void saturday(Rig &rig)
    {
        rig.clock.set(instant("2026-10-24T08:00:00Z"));
        openPrivatePage(rig, Dev);
        rig.restart();
        QVERIFY(!rig.find("privatePage"));
        QCOMPARE(rig.text("countdown"), words::duration(qint64(33) * 3600));
        enterPrivately(rig, Dev, "c2");
        rig.clock.advance(2h);
        enterPrivately(rig, Ben, "f1");
        rig.clock.advance(2h);
        enterPrivately(rig, Ana, "c2");

        // The check-in at dinner outlasts the second restart.
        rig.clock.advance(5h);
        rig.type("c");
        rig.press(Qt::Key_Return);
        rig.type(pinOf(Ana) + "yh");
        QVERIFY(rig.text("question").contains("You are the Handler"));
        coverPage(rig);
        rig.restart();
        QCOMPARE(rig.text("headline"), "Ben, come!");
        rig.press(Qt::Key_Return);
        rig.type(pinOf(Ben));
        QVERIFY(rig.text("remark").startsWith("You are out"));
        coverPage(rig);
        rig.click("closePad");
        rig.type("e");
    }

    /// 02:30 comes twice. Ana catches Eli at the first 02:45, and he catches Fay at the second 02:15.
    static void night(Rig &rig)
    {
        rig.clock.set(instant("2026-10-25T01:15:00Z"));
        QCOMPARE(rig.text("countdown"), words::duration((15 * 3600) + (45 * 60)));
        enterPrivately(rig, Eli, "c6");
        enterEarlier(rig, Ana, "c5", 2);
    }

    /// Fay lost the card to Gus and never says so. He caught Dev just in time.
    static void monday(Rig &rig)
    {
        rig.clock.suspendFor(30h);
        QVERIFY(rig.text("message").startsWith("Time ran out"));
        QVERIFY(rig.text("deadlineText").startsWith("Time ran out on Sun 25 Oct 2026, 18:00"));
        rig.shoot("missed");
        enterPrivately(rig, Gus, "c4");
        rig.press(Qt::CTRL | Qt::Key_F);
        rig.press(Qt::Key_Return);
        QVERIFY(!tableOf(rig).over);
        rig.press(Qt::CTRL | Qt::Key_F);
        rig.click("accept");
    }

    static void finale(Rig &rig)
    {
        QCOMPARE(marksOf(rig), QList({0, 3, 0, 2, 1, 1, 0}));
        int step = 0;
        for (const char *headline :
             {"Who has been a good boy?", "Ben", "Dev", "Eli and Fay", "Ana, Cleo, and Gus share the win!"}) {
            QCOMPARE(rig.state().finaleStep.value_or(4), step);
            QCOMPARE(rig.text("headline").remove(','), QString(headline).remove(','));
            rig.shoot("finale" + QString::number(step++));
            rig.press(Qt::Key_Return);
        }
        QCOMPARE(rig.state().phase(), Phase::Story);
        QVERIFY(!isEnabled(rig, "undo"));
        rig.shoot("story");

        const QStringList story{"Cleo caught Ben.",
                                "Ben caught Dev.",
                                "Dev caught Ben.",
                                "Ana found the card on Ben.",
                                "Ana caught Ben, who is out.",
                                "Ana caught Eli.",
                                "Eli caught Fay.",
                                "After a gap: Gus caught Dev."};
        const QStringList told = spokenRows(rig, "events");
        QCOMPARE(told.size(), story.size());
        for (int line = 0; line < story.size(); ++line)
            QVERIFY2(told[line].endsWith(story[line]), qPrintable(told[line]));
        QCOMPARE(tableOf(rig).card->events.last().fact.at, tableOf(rig).endsAt);
        QVERIFY(rig.text("storyHonours").contains("Longest hold on the card: Ana"));
        QVERIFY(rig.text("storyHonours").contains("Best Handler: Ana"));
        QVERIFY(rig.text("readings").contains("Cleo"));
        QVERIFY(rig.text("gaps").contains("from Fay to Gus"));

        rig.type("m");
        rig.shoot("mend");
        QCOMPARE(rig.text("question"), "How did the card get from Fay to Gus?");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("error"), "Choose one of the three.");
        rig.click("byCatch");
        rig.click("accept");
        QVERIFY(rig.text("gaps").startsWith("None."));
        QCOMPARE(rig.text("headline"), "Ana and Cleo share the win!");
    }

private slots:
    void playsAWeekend()
    {
        Rig rig;
        for (const auto part : {friday, saturday, night, monday, finale}) {
            part(rig);
            if (QTest::currentTestFailed())
                return;
        }
    }
};
GOODCARD_SUITE(WeekendTest)

} // namespace goodcard::test

#include "WeekendTest.moc"
