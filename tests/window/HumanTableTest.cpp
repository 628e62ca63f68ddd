#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/Lines.h"

#include <QLabel>
#include <QScrollBar>
#include <QTableView>

namespace goodcard::test {

class HumanTableTest : public QObject {
    Q_OBJECT

    using Choice = bestcard::Choice;

    static bestcard::PublicView view(Rig &rig) { return rig.view<bestcard::PublicView>(); }

private slots:
    void aPlayerFetchesADrinkAndKeepsTheirScore()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.openBallots = true}});
        rig.press(Qt::Key_Return);
        rig.chooseFor(1, "sitOut");
        QCOMPARE(rig.text("absences"), "out from the next round: Ben.");
        rig.type("cc");
        QCOMPARE(rig.text("absences"), "sitting out: Ben.");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.find("seat2"));
        rig.press(Qt::Key_Return);
        rig.type("cccc");
        rig.shoot("sitting-out");
        QCOMPARE(rig.text("heading"), "everyone has voted.");
        rig.press(Qt::Key_Return);
        rig.type("c");
        QVERIFY(rig.find("seat2")->accessibleDescription().contains("sits out"));
        rig.click("seat2");
        rig.choose("sitIn");
        QVERIFY(view(rig).sittingOut.isEmpty() && !rig.find("absences"));
        QCOMPARE(view(rig).standings[1].score, 1);
        QCOMPARE(view(rig).standings[0].score, 2);
    }

    void tooManyCannotSitOut()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        for (const Seat seat : {0, 1, 2})
            rig.chooseFor(seat, "sitOut");
        QCOMPARE(rig.text("message"), describe(Refusal::TooFewPlaying));
        QCOMPARE(view(rig).sittingOut, QList({0, 1}));
    }

    void whatIsAskedInMidRoundOutlastsARestart()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(8)});
        rig.press(Qt::Key_Return);
        rig.press(Qt::CTRL | Qt::Key_J);
        rig.type("Zoe");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.table().attempt(Join{"Tenth"}).refusal(), Refusal::TableFull);
        rig.press(Qt::CTRL | Qt::Key_W);
        rig.type("4");
        rig.click("floorAtZero");
        rig.shoot("house-rules");
        rig.press(Qt::Key_Return);
        rig.restart();
        QCOMPARE(rig.text("absences"),
                 "in from the next round: Zoe.\nfrom the next round: first to 4. scores stop at zero.");
        rig.shoot("next-round");
        rig.type("1c");
        QCOMPARE(view(rig).names, players(8) << "Zoe");
        QCOMPARE(view(rig).rules, (bestcard::Rules{.target = 4, .floorAtZero = true}));
        QCOMPARE(view(rig).standings[0].score, -1);
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(view(rig).rules.target, 10);
    }

    void aTieIsPlayedOff()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.target = 2}});
        rig.press(Qt::Key_Return);
        rig.type("11");
        rig.shoot("play-off-offer");
        rig.press(Qt::Key_Return);
        rig.shoot("play-off-result");
        rig.press(Qt::Key_P);
        QCOMPARE(rig.text("status"), "play-off. lead alone to win.");
        rig.press(Qt::Key_Return);
        rig.type("c3");
        QVERIFY(!rig.find("playOff"));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("heading"), "Cleo wins!");
    }

    void mostCatchesIsOfferedBeforeTheWinnersAreTold()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4), {}, 0, {}, rig.clock.now()});
        QVERIFY(rig.table().play(goodboy::Catch{0, 1}) && rig.table().play(Finish()));
        rig.shoot("tie-break");
        QCOMPARE(rig.state().phase(), Phase::Finale);
        QVERIFY(rig.text("headline").startsWith("Ana, Cleo and Dev are level"));
        rig.press(Qt::Key_T);
        QCOMPARE(rig.state().phase(), Phase::Result);
        QCOMPARE(winnerNames(standingsOf(rig.state().view)), QStringList{"Ana"});
        rig.click("more");
        rig.choose("catchesBreakTies");
        QCOMPARE(winnerNames(standingsOf(rig.state().view)).size(), 3);
    }

    void theSamePlayersGoOnToTheOtherGame()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const QStringList ids = rig.table().playerIds();
        rig.trigger("finish");
        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.table().kind(), GameKind::GoodBoy);
        QCOMPARE(rig.table().playerIds(), ids);
    }

    void anotherPlaceChangesTheVerdict()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Escape);
        rig.type("13");
        QCOMPARE(rig.text("heading"), "the table says that Ana has it.");
        rig.click("changeVerdict");
        rig.click("seat3");
        QCOMPARE(rig.text("heading"), "the table says that Cleo has it.");
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        rig.type("1v22");
        QCOMPARE(view(rig).rounds.last().outcome(), bestcard::Outcome::HolderCaught);
    }

    void notVotingKeepsItsPlaceAndATallyReadsPlainly()
    {
        Rig rig;
        rig.start(bestcard::Setup{awkwardNames(), {.bestColour = true, .openBallots = true}});
        rig.type("1");
        const auto place = [&rig] { return rig.find("noVote")->mapTo(&rig.window(), QPoint()); };
        const QPoint first = place();
        rig.press(Qt::Key_Return);
        rig.type("cccccc1");
        QCOMPARE(place(), first);
        QCOMPARE(rig.find("centre")->accessibleDescription(), "6\na majority");
        QVERIFY(rig.find("seat1")->accessibleDescription().startsWith("1\nneeds 4 more"));
        rig.shoot("tally");
        rig.press(Qt::Key_Escape);
        rig.type("a");
        QCOMPARE(place(), first);
    }

    void theTimerAndOrdinaryNamesAreWhole()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(8) << "Grandfather Joe"});
        for (int round = 0; round < 6; ++round) {
            rig.press(Qt::Key_Return);
            rig.type("cc");
        }
        rig.press(Qt::Key_Return);
        rig.type("t");
        rig.clock.advance(std::chrono::minutes(3));
        rig.shoot("time-up");
        const auto *left = rig.find<QLabel>("timeLeft");
        QCOMPARE_LE(left->fontMetrics().horizontalAdvance(left->text()), left->width());
        QCOMPARE(rig.find<QTableView>("scores")->verticalScrollBar()->maximum(), 0);
        const QFont font = scaledFont(Face::Marker, 1.15);
        const int width = rig.find<QTableView>("scores")->columnWidth(0) - 6;
        QCOMPARE_LE(art::widthOf(font, "Grandfather Joe") * art::narrowing(font, "Grandfather Joe", width),
                    width + 0.5);
    }
};
GOODCARD_SUITE(HumanTableTest)

} // namespace goodcard::test

#include "HumanTableTest.moc"
