#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/bestcard/CardPeek.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/PlayerTile.h"

#include <QAbstractItemModelTester>
#include <QTableView>

namespace goodcard::test {

using bestcard::Choice;

class BestCardTest : public QObject {
    Q_OBJECT

    static bestcard::PublicView table(Rig &rig) { return rig.view<bestcard::PublicView>(); }
    static bestcard::SeatView hand(Rig &rig, Seat seat)
    {
        return std::get<bestcard::SeatView>(rig.table().seatView(seat));
    }
    static Qt::Key keyOf(Choice place)
    {
        return place == Choice::centre() ? Qt::Key_C : Qt::Key(Qt::Key_1 + place.seat);
    }
    static bool isCovered(Rig &rig) { return !rig.find("peek")->accessibleName().contains("you hold"); }

    static QList<int> scores(Rig &rig)
    {
        QList<int> scores;
        for (const Standing &standing : table(rig).standings)
            scores.append(standing.score);
        return scores;
    }

    static void startDealt(Rig &rig, const QStringList &names, bool openBallots = true)
    {
        rig.start(
            bestcard::Setup{names, {.bestColour = names.size() == 9, .openBallots = openBallots, .appDeals = true}});
        rig.press(Qt::Key_Return);
    }

private slots:
    void realCardsTakeThreeKeysARound()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {}, rig.clock.now()});
        const QAbstractItemModelTester tester(rig.find<QTableView>("scores")->model());
        rig.shoot("real-ready");
        for (int round = 0; round < 5; ++round) {
            rig.press(Qt::Key_Return);
            rig.shoot("real-talk");
            rig.press(Qt::Key_2);
            rig.shoot("real-verdict");
            rig.press(Qt::Key_2);
        }
        QCOMPARE(scores(rig), (QList{10, -5, 10, 10, 10}));
        QCOMPARE(rig.text("heading"), "right. Ben had the best card.");
        QVERIFY(rig.find("seat1")->accessibleDescription().contains("+2, the table found it"));
        rig.shoot("real-reveal");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("heading"), "Ana, Cleo, Dev and Eli share the win!");
        rig.shoot("real-winners");
    }

    void theHostSaysWhoHasGreen()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.bestColour = true}});
        QCOMPARE(rig.text("heading"), "who has green in round 1?");
        rig.type("3");
        QCOMPARE(rig.text("heading"), "where is the best card?");
        rig.type("g");
        QCOMPARE(rig.text("heading"), "show your cards. who really has it?");
        rig.type("c");
        QCOMPARE(rig.text("heading"), "who has green in round 2?");
        QCOMPARE(scores(rig), (QList{-1, -1, 2, -1, -1}));
        rig.type("1n");
        QCOMPARE(scores(rig), (QList{-2, -2, 1, -2, -2}));
        rig.click("startRound");
        QVERIFY(!rig.find("noVote"));
    }

    void playsADealtMatchToItsEnd()
    {
        Rig rig;
        startDealt(rig, awkwardNames());
        for (int round = 0; !table(rig).over; ++round) {
            QVERIFY(round < 20);
            Choice best = Choice::centre();
            for (Seat seat = 0; seat < 9; ++seat) {
                QCOMPARE(rig.state().called(), seat);
                QVERIFY(isCovered(rig));
                QTest::keyPress(rig.window().windowHandle(), Qt::Key_Space);
                const bestcard::Card held = *hand(rig, seat).held;
                QVERIFY(rig.find("peek")->accessibleName().endsWith(words::cardName(held) + '.'));
                if (held == bestcard::Card::Best) {
                    best = Choice::player(seat);
                    rig.shoot("dealt-peek");
                }
                QTest::keyRelease(rig.window().windowHandle(), Qt::Key_Space);
                QVERIFY(isCovered(rig));
                rig.press(Qt::Key_Return);
            }
            rig.shoot("dealt-talk");
            rig.press(Qt::Key_Return);
            for (Seat seat = 0; seat < 9; ++seat) {
                if (seat == 6)
                    rig.shoot("dealt-ballot");
                rig.press(keyOf(best == Choice::player(seat) ? Choice::centre() : best));
            }
            rig.press(Qt::Key_Return);
            QCOMPARE(table(rig).round->verdict, best);
            rig.press(Qt::Key_Return);
            QCOMPARE(table(rig).rounds.last().bestCard, best);
            rig.shoot("dealt-reveal");
            rig.press(Qt::Key_Return);
        }
        QCOMPARE(rig.text("heading"), words::winners(table(rig).standings));
        rig.shoot("dealt-winners");
    }

    void aHeldKeyOrADoubleClickVotesOnce()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.openBallots = true}});
        rig.click("startRound");
        rig.click("ballots");
        for (const bool repeat : {false, true, true}) {
            qt_sendShortcutOverrideEvent(rig.window().windowHandle(), 0, Qt::Key_C, {}, "c", repeat);
            rig.settle();
        }
        QCOMPARE(table(rig).round->voted.count(true), 1);
        const QWidget *centre = rig.find("centre");
        QTest::mouseDClick(rig.window().windowHandle(), Qt::LeftButton, {},
                           centre->mapTo(&rig.window(), centre->rect().center()));
        QCOMPARE(table(rig).round->voted.count(true), 2);
    }

    void aSplitVoteOffersTheChoicesOfTheRules()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.openBallots = true}});
        rig.click("startRound");
        rig.click("ballots");
        QVERIFY(!rig.find("seat1")->isEnabled());
        rig.type("211cc");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("heading"), "no majority.");
        QVERIFY(rig.find("seat1")->accessibleDescription().contains("voted for Ben"));
        rig.shoot("split");
        rig.click("giveUp");
        rig.click("seat4");
        QCOMPARE(scores(rig), (QList{-2, -2, -2, 2, -2}));
    }

    void aStrayClickOverrulesNoBallots()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(7), {.openBallots = true}});
        rig.click("startRound");
        rig.click("ballots");
        rig.type("211122c");
        for (const char *heading : {"everyone has voted.", "no majority."}) {
            QCOMPARE(rig.text("heading"), heading);
            rig.type("3");
            QVERIFY(!rig.find<PlayerTile>("seat3")->isChoice() && !table(rig).round->verdict);
            rig.click("overrule");
            rig.press(Qt::Key_Escape);
            if (rig.state().phase() == Phase::Voting)
                rig.click("ballots");
        }
        rig.click("overrule");
        rig.click("seat3");
        QCOMPARE(table(rig).round->verdict, Choice::player(2));
    }

    void theMainButtonIsToLookUntilThePlayerHas()
    {
        Rig rig;
        startDealt(rig, players(5));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.state().called(), 0);
        QVERIFY(rig.find<bestcard::CardPeek>("peek")->isPrimary() && !rig.find<Button>("skipLook")->isPrimary());
        rig.click("peek");
        QVERIFY(!rig.find<bestcard::CardPeek>("peek")->isPrimary() && rig.find<Button>("next")->isPrimary());
    }

    void hiddenBallotsLeaveNoTrace()
    {
        QList<QImage> pictures;
        for (const char *choice : {"seat2", "centre"}) {
            Rig rig;
            startDealt(rig, players(5), false);
            rig.click("skipLooks");
            rig.click("ballots");
            rig.click("vote");
            rig.click(choice);
            rig.shoot("pass-ballot");
            rig.click("vote");
            QCOMPARE(table(rig).round->voted.count(true), 1);
            pictures.append(rig.window().grab().toImage());
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    void reopensCoveredWithTheSameDeal()
    {
        Rig rig;
        startDealt(rig, players(5));
        rig.click("peek");
        rig.press(Qt::Key_Return);
        const bestcard::SeatView before = hand(rig, 1);
        rig.restart();
        QCOMPARE(rig.text("heading"), "pass the laptop to Ben.");
        QVERIFY(isCovered(rig));
        QCOMPARE(hand(rig, 1), before);
        rig.shoot("dealt-cover");
    }

    void skippedLooksStaySkippedAndUndoGoesBackToTheVoter()
    {
        Rig rig;
        startDealt(rig, players(5));
        rig.press(Qt::Key_Escape);
        rig.restart();
        QCOMPARE(rig.text("heading"), "where is the best card?");
        rig.press(Qt::Key_Return);
        rig.type("cc");
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(rig.text("heading"), "Ben, where is it?");
    }

    void everyoneSeesAnotherLook()
    {
        Rig rig;
        startDealt(rig, players(5));
        rig.click("peek");
        rig.press(Qt::Key_Escape);
        rig.type("l1");
        rig.click("peek");
        rig.click("skipLooks");
        QVERIFY(rig.find("seat1")->accessibleDescription().startsWith("looked 2 time"));
    }

    void aToggledPeekCoversItself()
    {
        Rig rig;
        rig.settings().set(setting::togglePeek, true);
        startDealt(rig, players(5));
        rig.press(Qt::Key_Space);
        QVERIFY(!isCovered(rig));
        rig.clock.advance(std::chrono::seconds(15));
        QVERIFY(isCovered(rig));
        rig.press(Qt::Key_Space);
        QVERIFY(!isCovered(rig));
        rig.clock.advance(std::chrono::hours(-1));
        QVERIFY(isCovered(rig));
    }

    void asksOnceWhetherTheRoomCanSee()
    {
        Rig rig;
        rig.settings().set(setting::privateDisplays, {});
        startDealt(rig, players(5));
        rig.click("peek");
        rig.click("cancel");
        QCOMPARE(table(rig).round->looks[0], 0);
        rig.click("peek");
        rig.shoot("room-question");
        rig.click("accept");
        QVERIFY(isCovered(rig));
        rig.click("peek");
        QCOMPARE(table(rig).round->looks[0], 1);
    }

    void theBestCardIsAsBrightAsAnyOther()
    {
        bestcard::CardPeek peek(false);
        peek.resize(800, 450);
        QList<int> levels;
        for (int card = 0; card <= bestcard::prettyGoodCards; ++card) {
            peek.showCards(bestcard::Card::Kite, bestcard::Card(card));
            levels.append(
                qGray(peek.grab().toImage().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)));
        }
        QCOMPARE_LE(std::ranges::max(levels) - std::ranges::min(levels), 1);
    }

    void theTimerNeverForcesTheVote()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.click("startRound");
        rig.press(Qt::Key_T);
        rig.clock.advance(std::chrono::seconds(19));
        QCOMPARE(rig.text("timeLeft"), "1:41");
        rig.clock.advance(std::chrono::minutes(5));
        QCOMPARE(rig.text("timeLeft"), "time. no rush.");
        QCOMPARE(rig.text("heading"), "where is the best card?");
    }

    void offersALastRoundAfterHalfAnHour()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {}, rig.clock.now()});
        QVERIFY(!rig.find("lastRound"));
        rig.click("startRound");
        rig.clock.advance(std::chrono::minutes(30));
        rig.type("c1l");
        rig.click("startRound");
        rig.type("cc");
        QCOMPARE(winnerNames(table(rig).standings), QStringList{"Ana"});
    }
};
GOODCARD_SUITE(BestCardTest)

} // namespace goodcard::test

#include "BestCardTest.moc"
#include "core/common/Settings.h"
