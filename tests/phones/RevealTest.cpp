#include "tests/phones/Phone.h"
#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

#include <QListView>

namespace goodcard::test {

using namespace std::chrono_literals;

/// The laptop, the wall and the phones tell an outcome together.
class RevealTest : public QObject {
    Q_OBJECT

private slots:
    void allWaitForTheDrumRoll_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"time", "laptop key", "show key"})
            QTest::newRow(ending) << ending;
    }

    void allWaitForTheDrumRoll()
    {
        QFETCH(const QString, ending);
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        Audience room(rig);
        rig.click("startRound");
        rig.click("seat2");
        rig.click("seat2");
        room.wait(900ms);
        rig.shoot("build-up");
        QCOMPARE(rig.text("heading"), "eyes on the big screen.");
        QCOMPARE(ana.table()[u"status"], "eyes on the big screen.");
        QVERIFY(ana.received.filter("had the best card").isEmpty());
        QCOMPARE(room.heard.last(), Sound::DrumRoll);

        if (ending == u"time")
            room.wait(320ms);
        else if (ending == u"show key")
            QTest::keyClick(stage(), Qt::Key_Return);
        else
            sendToLaptop(rig, Qt::Key_Return);
        rig.settle();
        QCOMPARE(rig.text("heading"), "right. Ben had the best card.");
        QCOMPARE(ana.table()[u"status"], "right. Ben had the best card.");
        QCOMPARE(room.heard.last(), Sound::Right);
    }

    void nobodyNamesTheHolderBeforeTheWallAfterAWrongVerdict()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        Audience room(rig);
        rig.click("startRound");
        rig.click("seat2");
        rig.click("seat3");

        // The close-up of Ben's card fills the wall for two seconds, and says "wrong." half-way through.
        for (auto shown = 0ms; shown < 2s; shown += 100ms) {
            room.wait(100ms);
            QCOMPARE(rig.text("heading"), "eyes on the big screen.");
            QCOMPARE(ana.table()[u"status"], "eyes on the big screen.");
            QVERIFY(ana.received.filter("had the best card").isEmpty());
            QVERIFY(!rig.room().narration().contains("Cleo"));
        }
        QCOMPARE(room.heard.last(), Sound::Wrong);

        room.wait(500ms);
        const QString outcome = "wrong. Cleo had the best card.";
        QVERIFY(room.reads().contains(outcome));
        QCOMPARE(rig.text("heading"), outcome);
        QCOMPARE(ana.table()[u"status"], outcome);
    }

    void aTieOutlastsEveryPageAndARestart()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 3, {.secret = true}));
        const QString id = table.id();
        QVERIFY(table.attempt(goodboy::Catch{0, 1}) && table.attempt(Finish()));
        rig.restart();
        Audience room(rig);
        QCOMPARE(rig.state().phase(), Phase::Finale);
        for (const char *page : {"lesson", "print", "hallOfFame"}) {
            rig.trigger(page);
            QVERIFY(!room.reads().contains("share the win!"));
            QCOMPARE(rig.find("emptyHall") != nullptr, page == QLatin1String("hallOfFame"));
            rig.trigger("back");
            QCOMPARE(rig.state().phase(), Phase::Finale);
        }
        rig.trigger("back");
        const auto listed = [&] { return rig.find<QListView>("finished")->model()->index(0, 0).data().toString(); };
        QCOMPARE(listed(), "The finale is waiting for Ana, Ben and Cleo");
        QVERIFY(!room.reads().contains("winners"));
        rig.room().open(id);
        rig.table().tellWinners();
        room.wait(5s);
        QVERIFY(room.reads().contains("Ana and Cleo share the win!"));
        rig.trigger("back");
        QCOMPARE(listed(), "Ana and Cleo share the win!");
    }

private:
    static void sendToLaptop(Rig &rig, Qt::Key key)
    {
        rig.window().activateWindow();
        rig.press(key);
    }
};
GOODCARD_SUITE(RevealTest)

} // namespace goodcard::test

#include "RevealTest.moc"
