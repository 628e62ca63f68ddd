#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

using namespace std::chrono_literals;

namespace {

class PaintCounter : public QObject {
public:
    int paints = 0;
    bool eventFilter(QObject *, QEvent *event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void pressOnStage(Rig &rig, QKeyCombination key)
{
    rig.settle();
    QTest::keyClick(stage(), key.key(), key.keyboardModifiers());
    rig.settle();
    rig.settle();
}

} // namespace

class ShowTest : public QObject {
    Q_OBJECT
private slots:
    void actsOutACatchAndThenStandsStill()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{players(4)});
        Audience room(rig);
        QVERIFY(table.attempt(goodboy::Catch{0, 2}));
        room.wait(600ms);
        const QImage shout = room.sees();
        QCOMPARE(room.heard, QList{Sound::Bark});
        room.wait(5s);
        QVERIFY(room.sees() != shout);
        QVERIFY(room.reads().contains("Ana caught Cleo.\nCleo has the card."));

        PaintCounter counter;
        stage()->installEventFilter(&counter);
        rig.desk().say("Only the laptop shows this.");
        room.wait(1h);
        QCOMPARE(counter.paints, 0);
        QVERIFY(table.attempt(goodboy::Challenge{2, 1}));
        QTRY_VERIFY(counter.paints > 0);
    }

    void skipsOrLeavesOutTheAnimation_data()
    {
        QTest::addColumn<bool>("reducedMotion");
        QTest::newRow("skipped") << false;
        QTest::newRow("reduced motion") << true;
    }

    void skipsOrLeavesOutTheAnimation()
    {
        QFETCH(const bool, reducedMotion);
        Rig rig;
        rig.settings().set(setting::reducedMotion, reducedMotion);
        Table &table = rig.start(goodboy::Setup{players(4)});
        Audience room(rig);
        QVERIFY(table.attempt(goodboy::Catch{0, 2}));
        rig.settle();
        if (!reducedMotion)
            rig.trigger("skipAnimation");
        const QImage atOnce = room.sees();
        room.wait(10s);
        QCOMPARE(room.sees(), atOnce);
        QCOMPARE(room.heard, QList{Sound::Bark});
    }

    void doesNotActOutAnUndo()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{players(4)});
        QVERIFY(table.attempt(goodboy::Catch{0, 2}) && table.attempt(goodboy::Catch{2, 1}));
        Audience room(rig);
        QVERIFY(table.attempt(Undo{}));
        room.wait(1s);
        QVERIFY(room.reads().contains("Cleo has the card."));
        QVERIFY(room.heard.isEmpty());
    }

    void ringsWhenTimeIsUp()
    {
        Rig rig;
        rig.start(goodboy::Setup{.players = players(3), .endsAt = rig.clock.now().addSecs(90)});
        Audience room(rig);
        room.wait(1s);
        QVERIFY(room.reads().contains("1:29"));
        room.wait(89s);
        QVERIFY(room.reads().contains("Time’s up!"));
        QCOMPARE(room.heard, QList{Sound::TimeUp});
    }

    void turnsTheLastCardOverBeforeTheWinners()
    {
        using namespace bestcard;
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.target = 2}});
        QVERIFY(table.attempt(StartRound{}) && table.attempt(Verdict{Choice::centre()}));
        Audience room(rig);
        QVERIFY(table.attempt(Reveal{Choice::player(3)}));
        room.wait(4s);
        QVERIFY(room.reads().contains("+2, got away with it") && !room.reads().contains("wins"));
        room.wait(20s);
        QVERIFY(!room.reads().contains("wins"));
        rig.click("winners");
        room.wait(1s);
        QVERIFY(room.reads().contains("Dev wins!"));
        QCOMPARE(room.heard, QList({Sound::DrumRoll, Sound::Wrong, Sound::Fanfare}));
        rig.room().close();
        QVERIFY(room.reads().contains("Tonight’s winners\nbest card! Dev"));
    }

    void keepsTheWeekendsClockInACorner()
    {
        Rig rig;
        rig.start(goodboy::Setup{.players = players(3), .endsAt = rig.clock.now().addSecs(300)});
        rig.start(bestcard::Setup{players(5)});
        Audience room(rig);
        room.wait(2s);
        QVERIFY(room.reads().contains("4:58 Good Boy!"));
    }

    void blacksOutInSilence()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{players(4)});
        Audience room(rig);
        pressOnStage(rig, Qt::Key_F7);
        QVERIFY(table.attempt(goodboy::Catch{0, 2}));
        room.wait(5s);
        QImage black = room.sees();
        black.fill(Qt::black);
        QCOMPARE(room.sees(), black);
        QVERIFY(room.heard.isEmpty());
        pressOnStage(rig, Qt::Key_F7);
        QVERIFY(room.reads().contains("Cleo has the card."));
    }

    void remembersVolumeAndMute()
    {
        Rig rig;
        rig.press(Qt::CTRL | Qt::Key_Down);
        rig.press(Qt::CTRL | Qt::Key_M);
        rig.restart();
        QCOMPARE(rig.desk().findChild<Speaker *>()->volume(), 70);
        Table &table = rig.start(goodboy::Setup{players(4)});
        Audience room(rig);
        QVERIFY(table.attempt(goodboy::Catch{0, 2}));
        room.wait(5s);
        QVERIFY(room.heard.isEmpty());
    }

    void runsAMatchFromASingleScreen()
    {
        Rig rig;
        Audience room(rig, Audience::FullScreen);
        QVERIFY(!stage());
        rig.start(bestcard::Setup{players(5), {.target = 2}});
        QTRY_VERIFY(stage() && stage()->isFullScreen());
        QVERIFY(room.reads().contains("Enter start round 1"));
        for (const Qt::Key key : {Qt::Key_Enter, Qt::Key_2, Qt::Key_4})
            pressOnStage(rig, key);
        QCOMPARE(winnerNames(standingsOf(rig.match().publicView())), QStringList{"Dev"});
        pressOnStage(rig, Qt::CTRL | Qt::Key_M);
        QVERIFY(room.reads().contains("The sound is off."));
        pressOnStage(rig, Qt::Key_F5);
        QVERIFY(!stage());
    }

    void runsATellingFromASingleScreen()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4), {.secret = true, .followCard = true, .openStart = true}});
        QVERIFY(rig.table().teller().endGame());
        Audience room(rig, Audience::FullScreen);
        QTRY_VERIFY(stage());
        pressOnStage(rig, Qt::Key_Return);
        pressOnStage(rig, Qt::Key_3);
        room.wait(5s);
        QVERIFY(room.reads().contains("Cleo had the card. What happened?"));
        QVERIFY(room.reads().contains("What happened next, Cleo?"));
        QVERIFY(room.heard.contains(Sound::Bark));
    }

    void stepsAsideForAPrivateLookOrADialog()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        const Audience room(rig, Audience::FullScreen);
        pressOnStage(rig, Qt::CTRL | Qt::Key_Comma);
        QTRY_VERIFY(!stage());
        rig.click("cancel");
        QTRY_VERIFY(stage());
        pressOnStage(rig, Qt::Key_Return);
        QTRY_VERIFY(!stage());
        rig.click("skipLooks");
        QTRY_VERIFY(stage());
    }

    void comesBackAfterARestartIfItWasUp()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.trigger("show");
        QTRY_VERIFY(stage());
        rig.window().close();
        rig.restart();
        QTRY_VERIFY(stage());
        pressOnStage(rig, Qt::Key_F5);
        rig.restart();
        rig.settle();
        QVERIFY(!stage());
    }

    void waitsForItsOwnScreenAfterARestart()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.settings().set(setting::showOn, true);
        rig.settings().set(setting::showHadScreen, true);
        rig.restart();
        rig.settle();
        QVERIFY(rig.window().findChild<QAction *>("show")->isChecked() && !stage());
    }

    void stopsWithEitherWindow()
    {
        Rig rig;
        const Audience room(rig);
        stage()->close();
        QTRY_VERIFY(!rig.window().findChild<QAction *>("blackOut")->isEnabled());
        rig.trigger("show");
        QTRY_VERIFY(stage());
        rig.window().close();
        QTRY_VERIFY(!stage());
    }
};
GOODCARD_SUITE(ShowTest)

} // namespace goodcard::test

#include "ShowTest.moc"
#include "core/common/Settings.h"
