#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QSet>

namespace goodcard::test {

class NarratorTest : public QObject {
    Q_OBJECT

    static void listen(Rig &rig, QStringList &lines)
    {
        connect(&rig.room(), &Room::narrated, &rig.desk(), [&lines](const QString &line) {
            if (!line.isEmpty())
                lines.append(line);
        });
    }
    static bool says(Rig &rig, const char *words) { return rig.text("narration").contains(QString::fromUtf8(words)); }

private slots:
    void callsARoundInWriting()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.openBallots = true, .appDeals = true}});
        QVERIFY(says(rig, "welcome."));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "round 1.") && says(rig, "Ana, look at your cards."));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "Ben"));
        rig.type("s");
        QVERIFY(says(rig, "say what you hold."));
        rig.type("t");
        rig.clock.advance(std::chrono::seconds(90));
        QVERIFY(says(rig, "30 second"));
        rig.clock.advance(std::chrono::seconds(30));
        QVERIFY(says(rig, "time."));
        rig.press(Qt::Key_Return);
        rig.type("211cc");
        QVERIFY(says(rig, "close the vote."));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "no majority."));
        rig.type("c");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.text("narration").startsWith(rig.text("heading")));
        rig.trigger("finish");
        QVERIFY(says(rig, "the others were pretty good."));
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.room().narration().isEmpty());
    }

    void teachesEachRuleOnceAndOnlyToNewPlayers()
    {
        QStringList lines;
        Rig rig;
        listen(rig, lines);
        const auto playFourRounds = [&rig] {
            for (int round = 0; round < 4; ++round) {
                rig.press(Qt::Key_Return);
                rig.type("11");
            }
        };
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(rig.find("takeLesson"));
        playFourRounds();
        QVERIFY(!rig.find("takeLesson"));
        QCOMPARE(lines.filter("a caught holder gets").size(), 1);
        const QStringList reveals = lines.filter("Ana had the best card");
        QCOMPARE(QSet(reveals.begin(), reveals.end()).size(), 4);
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(!rig.find("takeLesson"));
        playFourRounds();
        QCOMPARE(lines.filter("a caught holder gets").size(), 1);
        rig.start(bestcard::Setup{players(6)});
        QVERIFY(rig.find("takeLesson"));
    }

    void callsTheCheckInAndTheFinale()
    {
        Rig rig;
        const QDateTime now = rig.clock.now();
        rig.start(goodboy::Setup{players(3), {.secret = true}, 0, {}, now, now.addDays(1)});
        QVERIFY(says(rig, "Ana, come!"));
        rig.table().markCheckIn({0, 1, 2}, SeatState::Skipped);
        QVERIFY(says(rig, "Off you go"));
        rig.table().markCheckIn({0, 1, 2}, SeatState::Called);
        QVERIFY(says(rig, "Check-in time!"));
        QVERIFY(rig.table().play(goodboy::Catch{0, 1}));
        rig.clock.advance(std::chrono::hours(23));
        QVERIFY(says(rig, "Only 1 hour to go."));
        rig.clock.suspendFor(std::chrono::minutes(55));
        QVERIFY(!says(rig, "10 minutes"));
        QVERIFY(rig.table().play(Finish()));
        QVERIFY(says(rig, "tie at the top"));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "In place 3") && says(rig, "Ben"));
    }

    void aClockSetBackTakesItsWarningBackAndGivesItAgain()
    {
        using namespace std::chrono_literals;
        Rig rig;
        const QDateTime now = rig.clock.now();
        rig.start(goodboy::Setup{players(3), {}, 0, {}, now, now.addDays(1)});
        rig.clock.advance(23h);
        rig.clock.advance(10s);
        QVERIFY(says(rig, "Only 1 hour to go."));
        QVERIFY(rig.find("message"));
        rig.clock.advance(-20h - 10s);
        QVERIFY(rig.room().narration().isEmpty());
        QVERIFY(!rig.find("message"));
        rig.clock.advance(20h);
        QVERIFY(says(rig, "Only 1 hour to go."));
    }

    void twinMatchesSoundAlike()
    {
        QList<QStringList> twins(2);
        for (int twin = 0; twin < 2; ++twin) {
            Rig rig(twin + 1);
            listen(rig, twins[twin]);
            rig.start(bestcard::Setup{players(5), {.appDeals = true}});
            rig.press(Qt::Key_Return);
            for (Seat seat = 0; seat < 5; ++seat) {
                rig.click("peek");
                rig.press(Qt::Key_Return);
            }
            for (Seat seat = 1; seat < 5; ++seat)
                QVERIFY(rig.table().play(
                    bestcard::Ballot{seat, twin == 0 ? bestcard::Choice::centre() : bestcard::Choice::player(0)}));
            rig.start(goodboy::Setup{players(3), {.secret = true}, twin, {}, rig.clock.now()});
            for (int catches = 0; catches < twin * 3; ++catches)
                QVERIFY(rig.table().play(goodboy::Catch{1, 2}));
            rig.table().markCheckIn({0}, SeatState::Skipped);
        }
        QCOMPARE_GT(twins[0].size(), 8);
        QCOMPARE(twins[0], twins[1]);
    }

    void theSettingSaysWhatToInstall()
    {
        Rig rig;
        rig.trigger("settings");
        rig.click("narrator");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("voiceProblem").contains("speech-dispatcher"), 30'000);
        rig.shoot("no-voice");
        rig.click("accept");
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "round 1."));
    }
};
GOODCARD_SUITE(NarratorTest)

} // namespace goodcard::test

#include "NarratorTest.moc"
