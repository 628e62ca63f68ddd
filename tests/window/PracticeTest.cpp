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

    static void choose(Rig &rig, const QString &choices)
    {
        for (const QChar choice : choices) {
            const QString scene = "weekend-scene-" + rig.text("sceneWhen").section('(', 1).left(1);
            rig.shoot(scene);
            rig.click(QStringLiteral("choice") + choice);
            rig.shoot(scene + "-answer-" + choice);
            rig.click("goOn");
        }
    }

    /// Clicks that control, if the coach asks for it in those words.
    static bool follow(Rig &rig, const char *words, const QString &control)
    {
        if (!coachSays(rig, words))
            return false;
        rig.click(control);
        return true;
    }

    static QList<int> marksAt(Rig &rig)
    {
        QList<int> marks;
        for (const Standing &standing : rig.state().card()->standings)
            marks.append(standing.score);
        return marks;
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
        rig.settings().set(setting::privateDisplays, {});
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
        rig.press(Qt::Key_S); // Without a look.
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

    void theSampleWeekendIsPlayedToItsEndByMouse()
    {
        Rig rig;
        rig.click("sampleWeekendButton");
        choose(rig, "31112");
        QCOMPARE(rig.text("ownMarks"), "Your X’s: 1");
        choose(rig, "1");
        rig.shoot("weekend-gather");
        QVERIFY(follow(rig, "You are Rookie", "beginTelling"));
        QVERIFY(follow(rig, "You caught Otis", "seat3"));
        QCOMPARE(rig.state().card()->events.last().fact.details.quote, "Otis, could you get the salt?");
        rig.shoot("weekend-telling");
        QVERIFY(follow(rig, "Otis says: “I caught Theo.”", "seat5"));
        QVERIFY(follow(rig, "Theo says: “I caught you!”", "seat1"));
        QVERIFY(follow(rig, "You caught Priya", "seat4"));
        QVERIFY(follow(rig, "Priya says: “I caught Theo.”", "seat5"));
        QVERIFY(follow(rig, "Theo says: “I caught Mabel.”", "seat2"));
        QVERIFY(follow(rig, "Mabel says: “Someone found it on me.”", "foundIt"));
        QVERIFY(follow(rig, "You did.", "seat1"));
        QVERIFY(follow(rig, "in your pocket", "stillHaveIt"));
        rig.shoot("weekend-check");
        QVERIFY(follow(rig, "Theo says: “Wait", "seat5"));
        QVERIFY(follow(rig, "Mabel says: “Oh, that was me!”", "seat2"));
        QVERIFY(follow(rig, "every number is right", "nameWinners"));
        rig.shoot("weekend-tie");
        QVERIFY(follow(rig, "Ties are common", "settleTie"));
        QVERIFY(rig.room().narration().contains("Rookie wins!") && rig.text("headline") == "Rookie wins!");
        rig.shoot("weekend-result");
        QCOMPARE(marksAt(rig), QList<int>({1, 1, 1, 1, 3}));
        QCOMPARE(gapsIn(rig.state().card()->events), 0);
        requireNothingStored(rig);
    }

    void theSampleWeekendFollowsChoicesAndWrongTurns()
    {
        Rig rig;
        rig.press(Qt::Key_W);
        for (const Qt::Key choice : {Qt::Key_2, Qt::Key_2, Qt::Key_2, Qt::Key_2}) {
            rig.press(choice);
            rig.press(Qt::Key_Return);
        }
        rig.click("beginTelling");
        rig.click("seat2");
        QVERIFY(coachSays(rig, "“Rookie caught Mabel.” Your friends shake their heads."));
        rig.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(coachSays(rig, "You caught Otis"));

        // The trail is skipped whole, and a true note is dropped. The check still finds everything.
        rig.click("stillHaveIt");
        rig.click("noteDropped");
        for (int note = 0; note < 6; ++note)
            QVERIFY(follow(rig, "Everyone nods", "noteHappened"));
        QVERIFY(follow(rig, "Otis says: “Wait", "seat3"));
        QVERIFY(follow(rig, "You did.", "seat1"));
        QVERIFY(follow(rig, "Theo says: “Wait", "seat5"));
        QVERIFY(follow(rig, "Mabel says", "seat2"));
        QVERIFY(follow(rig, "every number is right", "nameWinners"));
        rig.click("shareWin");
        QCOMPARE(marksAt(rig), QList<int>({2, 1, 1, 1, 3}));
        QVERIFY(rig.room().narration().contains("Mabel, Otis") && rig.text("headline").contains("Mabel, Otis"));
    }
};
GOODCARD_SUITE(PracticeTest)

} // namespace goodcard::test

#include "PracticeTest.moc"
