#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/StandingsModel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace goodcard::test {

class OverruleTest : public QObject {
    Q_OBJECT

    static void clickLatestRound(Rig &rig)
    {
        const auto *scores = rig.find<QTableView>("scores");
        const QModelIndex cell = scores->model()->index(0, StandingsModel::FirstRoundColumn);
        QTest::mouseClick(scores->viewport(), Qt::LeftButton, {}, scores->visualRect(cell).center());
    }

private slots:
    void finishingInMidRoundAsksFirst()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.click("startRound");
        rig.trigger("finish");
        rig.click("cancel");
        QVERIFY(rig.state().round());
        rig.trigger("finish");
        rig.click("accept");
        QVERIFY(isOver(rig.state().view));
    }

    void addsAPlayerAndUndoesItAfterARestart()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::CTRL | Qt::Key_J);
        rig.type("Zoe");
        rig.shoot("join");
        rig.press(Qt::Key_Return);
        QCOMPARE(namesOf(rig.match().publicView()).last(), "Zoe");
        rig.restart();
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(namesOf(rig.match().publicView()), players(5));
    }

    void aMatchUnderAnotherPageIsLeftAlone_data()
    {
        QTest::addColumn<bool>("isSetUp");
        QTest::addColumn<bool>("isBestCard");
        QTest::newRow("set-up over best card!") << true << true;
        QTest::newRow("set-up over Good Boy!") << true << false;
        QTest::newRow("hall of fame over best card!") << false << true;
        QTest::newRow("hall of fame over Good Boy!") << false << false;
    }

    void aMatchUnderAnotherPageIsLeftAlone()
    {
        QFETCH(const bool, isSetUp);
        QFETCH(const bool, isBestCard);
        Rig rig;
        Table &table = rig.start(isBestCard ? Setup(bestcard::Setup{players(5)}) : Setup(goodboy::Setup{players(2)}));
        QVERIFY(table.play(Adjust{0, 1}) && table.play(Finish()));
        const QList<QJsonObject> moves = rig.match().file().moves;
        if (isSetUp)
            rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        else
            rig.trigger("hallOfFame");
        QVERIFY(rig.room().state().isCovered());
        rig.press(Qt::Key_Tab); // A text field would take Ctrl+Z for itself.

        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Y, Qt::Key_R, Qt::Key_J, Qt::Key_T, Qt::Key_E, Qt::Key_F}) {
            rig.press(Qt::CTRL | key);
            QCOMPARE(rig.front(), &rig.window());
            QCOMPARE(rig.room().table(), &table);
            QCOMPARE(rig.match().file().moves, moves);
        }
        for (const char *name : {"undo", "redo", "players", "join", "rematch", "delete"})
            QVERIFY2(!rig.window().findChild<QAction *>(name)->isEnabled(), name);

        rig.trigger("back");
        rig.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!table.summary().over);
    }

    void correctingARoundTakesBackTheEnding()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.target = 2}});
        rig.click("startRound");
        rig.type("12");
        QVERIFY(isOver(rig.match().publicView()));
        QVERIFY(rig.text("heading").startsWith("wrong."));
        clickLatestRound(rig);
        rig.find<QComboBox>("bestCard")->setCurrentText("the centre");
        rig.shoot("correct");
        rig.click("accept");
        QVERIFY(!isOver(rig.match().publicView()));
        QCOMPARE(standingsOf(rig.match().publicView()).at(1).score, -1);
        QCOMPARE(rig.text("narration"), "corrected.");
        rig.find("scores")->setFocus();
        rig.press(Qt::Key_Return);
        rig.click("void");
        rig.click("accept");
        QCOMPARE(standingsOf(rig.match().publicView()).at(1).score, 0);
    }

    void voidingDealsAgainAndShownCardsStayShown()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.click("startRound");
        rig.press(Qt::CTRL | Qt::Key_D);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.view<bestcard::PublicView>().round->serial, 2);
        rig.press(Qt::Key_Escape);
        rig.type("c");
        rig.click("reveal");
        QVERIFY(!rig.find("undoButton")->isEnabled());
        rig.click("startRound");
        rig.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(rig.text("heading"), "that round does not count.");
    }

    void adjustsRenamesRemovesAndDeletes()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.chooseFor(0, "adjust");
        rig.find<QSpinBox>("score")->setValue(7);
        rig.click("accept");
        rig.chooseFor(0, "rename");
        rig.find<QLineEdit>("name")->clear();
        rig.click("accept");
        QCOMPARE(rig.text("error"), describe(Refusal::BadName));
        rig.find<QLineEdit>("name")->setText("Ben");
        rig.click("accept");
        rig.chooseFor(0, "leave");
        QVERIFY(rig.text("question").contains("five or more"));
        rig.click("accept");
        QCOMPARE(standingsOf(rig.match().publicView()).first(),
                 (Standing{.name = "Ben (1)", .score = 7, .rank = 5, .left = true}));
        rig.chooseFor(0, "rejoin");
        QCOMPARE(standingsOf(rig.match().publicView()).first(), (Standing{.name = "Ben (1)", .score = 7, .rank = 1}));
        rig.trigger("delete");
        rig.click("accept");
        QVERIFY(rig.find("running"));
        QVERIFY(rig.library().archive().list(Archive::All)->isEmpty());
    }

    void offersNoAdjustmentThatTheRulesRefuse()
    {
        Rig rig;
        QVERIFY(rig.start(bestcard::Setup{players(5)}).attempt(Adjust{0, -5}));
        rig.chooseFor(0, "adjust");
        rig.find<QSpinBox>("score")->setValue(-9999);
        rig.click("accept");
        QCOMPARE(standingsOf(rig.match().publicView()).first().score, -5 - maxAdjustment);
    }

    void aMoveThatCannotBeStoredIsNotShown()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        Database &database = rig.library().archive().database();
        QVERIFY(database.attempt([&] { database.run("PRAGMA query_only = ON"); }));
        rig.click("startRound");
        QVERIFY(rig.text("message").contains("read-only"));
        QVERIFY(rig.find("startRound"));
    }
};
GOODCARD_SUITE(OverruleTest)

} // namespace goodcard::test

#include "OverruleTest.moc"
