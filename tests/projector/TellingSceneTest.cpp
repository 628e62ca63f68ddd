#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

using namespace std::chrono_literals;

namespace {

goodboy::Setup weekend(Rig &rig, Seat firstHandler = 0)
{
    const goodboy::Rules rules{.secret = true, .followCard = true, .openStart = true};
    return {players(4), rules, firstHandler, {}, rig.clock.now(), rig.clock.now().addDays(1)};
}

/// Starts a weekend, and takes it to its first question.
Teller &tellerOf(Rig &rig)
{
    rig.start(weekend(rig));
    Teller &teller = rig.table().teller();
    if (!teller.endGame() || !teller.ask(Telling::WhatHappened))
        qFatal("The telling did not start.");
    return teller;
}

} // namespace

class TellingSceneTest : public QObject {
    Q_OBJECT
private slots:
    void drawsTheFirstHandlerBeforeEveryone_data()
    {
        QTest::addColumn<bool>("secret");
        QTest::newRow("secret") << true;
        QTest::newRow("open scoreboard") << false;
    }

    void drawsTheFirstHandlerBeforeEveryone()
    {
        QFETCH(const bool, secret);
        Rig rig;
        Audience room(rig);
        goodboy::Setup setup = weekend(rig, byLot);
        setup.rules = secret ? setup.rules : goodboy::Rules();
        rig.start(setup);
        const QString line = players(4).at(*rig.state().goodBoy()->firstHandler) + " starts with the card.";
        room.wait(900ms);
        const QImage hopping = room.sees();
        QVERIFY(room.heard.contains(Sound::Ballot) && !room.heard.contains(Sound::Bark));
        room.wait(1000ms);
        QCOMPARE(room.heard.last(), Sound::Bark);
        QVERIFY(room.sees() != hopping && room.reads().contains(line));

        room.heard.clear();
        const QString id = rig.table().id();
        rig.room().close();
        rig.room().open(id);
        room.wait(5s);
        QVERIFY(room.heard.isEmpty() && room.reads().contains(line));
        room.wait(10min);
        QVERIFY(!room.reads().contains(line));
    }

    void namesAChosenHandlerWithoutADraw()
    {
        Rig rig;
        Audience room(rig);
        rig.start(weekend(rig, 2));
        room.wait(3s);
        QVERIFY(room.heard.isEmpty() && room.reads().contains("Cleo starts with the card."));
        room.wait(24h);
        QVERIFY(room.reads().contains("End the game"));
    }

    void goesFromTheAnnouncementToTheWinnersAndTheStory()
    {
        Rig rig;
        QVERIFY(rig.start(weekend(rig)).attempt(goodboy::Catch{3, 1, {.quote = "Sit here."}}));
        Audience room(rig);
        Teller &teller = rig.table().teller();
        const auto shows = [&](const Attempt &answer, const char *words) {
            room.heard.clear();
            room.wait(10s);
            return answer && room.reads().contains(QString::fromUtf8(words));
        };
        QVERIFY(shows(teller.endGame(), "Gather round!"));
        QVERIFY(shows(teller.resumePlay(), "Ana starts"));
        QVERIFY(shows(teller.endGame(), "Gather round!"));
        QCOMPARE(room.heard, QList{Sound::TimeUp});
        QVERIFY(shows(teller.ask(Telling::WhatHappened), "Ana had the card. What happened?"));
        QVERIFY(shows(teller.name(2), "Ana caught Cleo.\nCleo had the card."));
        QCOMPARE(room.heard, QList({Sound::Deal, Sound::Ballot, Sound::Bark}));
        QVERIFY(shows(teller.ask(Telling::WhoFoundIt), "Who found the card on Cleo?"));
        QVERIFY(room.heard.isEmpty());
        QVERIFY(shows(teller.name(3), "Dev had the card."));
        QCOMPARE(room.heard, QList({Sound::Deal, Sound::Right}));
        QVERIFY(shows(teller.remind(), "A note says: Dev caught Ben. “Sit here.”"));
        QVERIFY(shows(teller.stillHasIt(), "Did it happen?"));
        QVERIFY(shows(teller.settleNote(false), "Is your number right?\nAnd did you make a catch"));
        QVERIFY(room.reads().contains("Ben 0\nCleo 1"));
        QVERIFY(shows(teller.name(1), "Who caught Ben?"));
        QVERIFY(shows(teller.name(goodboy::nobody), "Is your number right?"));
        QVERIFY(shows(teller.nameWinners(), "Do they share the win"));
        QCOMPARE(room.heard, QList{Sound::DrumRoll});
        QVERIFY(shows(teller.settleTie(true), "Ana wins!"));
        QCOMPARE(room.heard, QList{Sound::Fanfare});

        teller.showStory(0);
        QVERIFY(shows({}, "Ana had the card first."));
        teller.showStory(1);
        QVERIFY(shows({}, "Ana caught Cleo.") && room.heard.contains(Sound::Bark));
        teller.showStory(4);
        QVERIFY(shows({}, "Best Handler: Ana") && room.heard.isEmpty());
        teller.showStory({});
        QVERIFY(shows(teller.fix(), "Is your number right?") && !room.heard.contains(Sound::Bark));
    }

    void playsAStepAgainThatIsToldAnew()
    {
        Rig rig;
        Teller &teller = tellerOf(rig);
        Audience room(rig);
        for (int time = 1; time <= 2; ++time) {
            QVERIFY(teller.name(2));
            room.wait(5s);
            QVERIFY(teller.takeBack());
            room.wait(5s);
            QCOMPARE(room.heard.count(Sound::Bark), time);
        }
    }

    void keepsUpWithAQuickHost()
    {
        Rig rig;
        Teller &teller = tellerOf(rig);
        Audience room(rig);
        for (const Seat victim : {1, 2, 3}) {
            QVERIFY(teller.name(victim));
            room.wait(300ms);
        }
        QCOMPARE(room.heard, QList<Sound>(3, Sound::Bark));
        room.wait(4s);
        const QImage after = room.sees();
        room.wait(1min);
        QCOMPARE(room.sees(), after);
        QVERIFY(room.reads().contains("Dev had the card."));
    }

    void showsAQuoteThatIsAddedForLongEnoughToRead()
    {
        Rig rig;
        QVERIFY(tellerOf(rig).name(1));
        Audience room(rig);
        QVERIFY(rig.table().play(goodboy::Retell{1, "Fetch", "Could you grab my towel? It is right behind you."}));
        room.wait(1500ms);
        const QImage quote = room.sees();
        room.wait(3s);
        QCOMPARE(room.sees(), quote);
        room.wait(5s);
        QVERIFY(room.sees() != quote && room.reads().contains("grab my towel"));
        QCOMPARE(room.heard, QList{Sound::Bark}); // No X lands for a second time.
    }

    void keepsTheQuoteUpWithReducedMotion()
    {
        Rig rig;
        rig.settings().set(setting::reducedMotion, true);
        QVERIFY(rig.start(weekend(rig)).attempt(goodboy::Catch{0, 1, {.quote = "Sit here."}}));
        Teller &teller = rig.table().teller();
        QVERIFY(teller.endGame() && teller.ask(Telling::WhatHappened));
        Audience room(rig);
        QVERIFY(teller.name(1));
        const QImage atOnce = room.sees();
        room.wait(10s);
        QCOMPARE(room.sees(), atOnce);
        QVERIFY(room.reads().contains("Ana caught Ben. “Sit here.”"));
        QCOMPARE(room.heard, QList{Sound::Bark});
    }
};
GOODCARD_SUITE(TellingSceneTest)

} // namespace goodcard::test

#include "TellingSceneTest.moc"
#include "core/common/Settings.h"
