#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>

namespace goodcard::test {

/// One TV that mirrors the laptop.
class MirroredTest : public QObject {
    Q_OBJECT

    static bool isAsking(Rig &rig) { return rig.front()->objectName() == u"roomQuestion"; }

    static void unknownScreen(Rig &rig)
    {
        rig.settings().set(setting::privateDisplays, {});
        rig.settings().set(setting::port, 0);
    }

    static void setUp(Rig &rig, GameKind game)
    {
        unknownScreen(rig);
        for (const QString &name : players(5))
            rig.room().lobby().add({{}, name});
        rig.press(game == GameKind::GoodBoy ? Qt::Key_1 : Qt::Key_2);
    }

private slots:
    void aNoAtSetUpIsTheOnlyQuestion()
    {
        Rig rig;
        setUp(rig, GameKind::BestCard);
        rig.click("start");
        QVERIFY(isAsking(rig) && !rig.room().table());
        rig.shoot("room-question-set-up");
        rig.click("accept");
        QVERIFY(rig.state().bestCard()->rules.appDeals);
        rig.click("startRound");
        rig.click("peek");
        QVERIFY(!isAsking(rig));
        QCOMPARE(rig.state().round()->looks[0], 1);
    }

    void aYesStartsWithRealCards()
    {
        Rig rig;
        setUp(rig, GameKind::BestCard);
        rig.click("hiddenBallots");
        rig.click("start");
        rig.room().lobby().add({{}, "Latecomer"});
        rig.click("playOpenly");
        const bestcard::PublicView view = *rig.state().bestCard();
        QVERIFY(!view.rules.appDeals && view.rules.openBallots);
        QCOMPARE(view.names.size(), 6);
    }

    void aYesLeadsToPhonesAndThenAsksNoMore()
    {
        Rig rig;
        setUp(rig, GameKind::BestCard);
        rig.click("start");
        rig.click("usePhones");
        QVERIFY(rig.find("qrCode"));
        for (int line = 0; line < 5; ++line) {
            Phone phone(rig.room().state().invitation.url, line + 1);
            QCOMPARE(phone.ask({{"type", "sign-up"}, {"name", players(5).at(line)}}), "done");
        }
        rig.press(Qt::Key_Escape);
        rig.click("start");
        QVERIFY(!isAsking(rig) && rig.state().bestCard()->rules.appDeals);
    }

    void asksNothingWhereNoSecretWouldShow()
    {
        for (const GameKind game : {GameKind::BestCard, GameKind::GoodBoy}) {
            Rig rig;
            setUp(rig, game);
            rig.click(game == GameKind::BestCard ? "realCards" : "secret");
            rig.click("start");
            QVERIFY(!isAsking(rig) && rig.room().table());
        }
    }

    void aSecretDrawIsMadeOpenly()
    {
        Rig rig;
        setUp(rig, GameKind::GoodBoy);
        rig.window().findChild<QAbstractButton *>("secretDraw")->setChecked(true);
        rig.click("start");
        rig.click("playOpenly");
        QVERIFY(rig.state().goodBoy()->rules.secret && rig.state().goodBoy()->rules.openStart);
    }

    void aMatchGoesOnWithRealCards_data()
    {
        QTest::addColumn<bool>("saidNo");
        QTest::newRow("the displays have changed") << false;
        QTest::newRow("the host was wrong") << true;
    }

    void aMatchGoesOnWithRealCards()
    {
        using namespace bestcard;
        QFETCH(const bool, saidNo);
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(table.attempt(dealtRound(5, 0)) && table.attempt(Verdict{Choice::player(0)})
                && table.attempt(Reveal()));
        rig.click("startRound");
        if (saidNo) {
            rig.trigger("screenIsSeen");
        } else {
            unknownScreen(rig);
            rig.click("peek");
        }
        rig.shoot("room-question-mid-match");
        rig.click("playOpenly");
        QCOMPARE(rig.settings().get(setting::privateDisplays), "");
        QVERIFY(writeMatchFile(rig.match().file()).contains("\"version\":3"));
        rig.restart();
        rig.click("startRound");
        QVERIFY(!rig.state().round()->dealt && rig.state().round()->ballotsOpen);
        QCOMPARE(rig.state().bestCard()->standings[1].score, 2);
    }

    void aHiddenVoteGoesOnOpenly()
    {
        using namespace bestcard;
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5)});
        QVERIFY(table.attempt(StartRound()) && table.attempt(Ballot{0, Choice::centre()}));
        unknownScreen(rig);
        rig.click("ballots");
        rig.click("vote");
        rig.click("playOpenly");
        rig.click("ballots");
        QCOMPARE(rig.state().turn.kind, Turn::Ballot);
        QVERIFY(!rig.state().isPrivate());
    }

    void aCheckInIsCalledOff()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 4, {.secret = true, .followCard = true, .openStart = true}));
        unknownScreen(rig);
        rig.click("checkIn");
        rig.click("answerCall");
        rig.click("playOpenly");
        QCOMPARE(rig.state().phase(), Phase::Playing);
    }
};
GOODCARD_SUITE(MirroredTest)

} // namespace goodcard::test

#include "MirroredTest.moc"
