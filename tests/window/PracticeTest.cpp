#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

namespace goodcard::test {

class PracticeTest : public QObject {
    Q_OBJECT

    static bool coachSays(Rig &rig, const char *words)
    {
        return rig.text("narration").contains(QString::fromUtf8(words));
    }

    static void dealAndLook(Rig &rig)
    {
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Space);
        rig.shoot("practice-look");
        rig.press(Qt::Key_Return);
    }

    static void voteAndReveal(Rig &rig, Qt::Key key)
    {
        for (int vote = 0; vote < 2 && rig.state().phase() != Phase::Decided; ++vote)
            rig.press(key);
        rig.press(Qt::Key_Return);
    }

    static void requireNothingStored(Rig &rig)
    {
        rig.restart();
        QVERIFY(!rig.room().table() && rig.find("practiceButton"));
        QVERIFY(rig.library().archive().players()->isEmpty());
        for (QDirIterator files(rig.folder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly) && !file.readAll().contains("Rookie"));
        }
    }

private slots:
    void thePracticeGameIsPlayedToItsEndByKeys()
    {
        Rig rig;
        rig.settings().remove("window/privateDisplays");
        rig.shoot("home-new");
        rig.press(Qt::Key_Return);
        rig.shoot("practice-start");

        dealAndLook(rig);
        rig.shoot("practice-claim");
        rig.press(Qt::Key_1);
        QVERIFY(coachSays(rig, "two players claim the kite"));
        rig.shoot("practice-clue");
        voteAndReveal(rig, Qt::Key_2);
        QVERIFY(coachSays(rig, "“kite” was a lie.") && rig.find("seat2")->accessibleDescription().contains("lied"));
        rig.shoot("practice-reveal");

        dealAndLook(rig);
        QVERIFY(coachSays(rig, "you must lie"));
        rig.shoot("practice-lie");
        rig.press(Qt::Key_1);
        voteAndReveal(rig, Qt::Key_C);
        QVERIFY(coachSays(rig, "you got away with it."));

        dealAndLook(rig);
        rig.press(Qt::Key_1);
        QVERIFY(coachSays(rig, "in the centre"));
        voteAndReveal(rig, Qt::Key_C);
        QCOMPARE(rig.state().bestCard()->standings[0].score, 5);

        for (int round = 0; rig.state().phase() == Phase::BetweenRounds; ++round) {
            QVERIFY(round < 40);
            dealAndLook(rig);
            rig.press(Qt::Key_1);
            voteAndReveal(rig, Qt::Key_C);
        }
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.state().phase(), Phase::Result);
        QVERIFY(!rig.find("rematchButton") && rig.find("sampleWeekendButton"));
        rig.shoot("practice-result");
        requireNothingStored(rig);
    }

    void practiceSurvivesWanderingOff()
    {
        Rig rig;
        rig.trigger("practice");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return); // Without a look.
        rig.press(Qt::Key_F1);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.find("claim1") && coachSays(rig, "tell the truth"));
        rig.press(Qt::Key_2);
        QVERIFY(coachSays(rig, "you lied"));
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.room().running().isEmpty() && rig.room().narration().isEmpty());
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!rig.state().practice);
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.find("practiceButton"));
    }

    void theSampleWeekendIsPlayedToItsEndByKeys()
    {
        Rig rig;
        rig.settings().remove("window/privateDisplays");
        rig.press(Qt::Key_W);
        QVERIFY(coachSays(rig, "last check-in"));
        rig.shoot("weekend-call");
        rig.press(Qt::Key_Return);
        rig.shoot("weekend-visit");
        rig.type("yc3n");
        QCOMPARE(rig.state().phase(), Phase::Finale);
        rig.shoot("weekend-finale");
        for (int step = 0; step < 6 && rig.state().phase() == Phase::Finale; ++step)
            rig.press(Qt::Key_Return);
        QVERIFY(coachSays(rig, "Rookie wins!"));
        rig.shoot("weekend-result");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.state().phase(), Phase::Story);
        QCOMPARE(gapsIn(rig.state().goodBoy()->card->events), 0);
        rig.shoot("weekend-story");
        requireNothingStored(rig);
    }
};
GOODCARD_SUITE(PracticeTest)

} // namespace goodcard::test

#include "PracticeTest.moc"
