#include "core/bestcard/Dealing.h"
#include "tests/core/Logs.h"

namespace goodcard::bestcard {

using namespace test;

class BestCardRulesTest : public QObject {
    Q_OBJECT

    static constexpr Choice ana = Choice::player(0);
    static constexpr Choice ben = Choice::player(1);
    static constexpr Choice cleo = Choice::player(2);
    static constexpr Choice centre = Choice::centre();

    static PublicView after(const Log &log, const Rules &rules = {.bestColour = true}, int seats = 5)
    {
        return viewAfter(Setup{players(seats), rules}, log);
    }

    static Log ballotsFor(Choice choice, int count)
    {
        Log log;
        for (Seat seat = 0; seat < count; ++seat)
            log += moves(Ballot{seat, choice});
        return log;
    }

private slots:
    void scoresARound_data()
    {
        QTest::addColumn<Log>("log");
        QTest::addColumn<Numbers>("scores");
        QTest::newRow("centre, right") << roundOf(centre, centre) << Numbers{1, 1, 1, 1, 1};
        QTest::newRow("centre, wrong") << roundOf(ben, centre) << Numbers{-1, -1, -1, -1, -1};
        QTest::newRow("holder, right") << roundOf(ben, ben) << Numbers{2, -1, 2, 2, 2};
        QTest::newRow("holder, another accused") << roundOf(ana, ben) << Numbers{-2, 2, -2, -2, -2};
        QTest::newRow("holder, centre chosen") << roundOf(centre, ben) << Numbers{-2, 2, -2, -2, -2};
        QTest::newRow("giving up, centre") << roundOf(Choice::giveUp(), centre) << Numbers{-1, -1, -1, -1, -1};
        QTest::newRow("giving up, holder") << roundOf(Choice::giveUp(), ana) << Numbers{2, -2, -2, -2, -2};
        QTest::newRow("green, right") << roundOf(centre, centre, 4) << Numbers{1, 1, 1, 1, 4};
        QTest::newRow("green, wrong") << roundOf(ana, ben, 4) << Numbers{-2, 2, -2, -2, 1};
        QTest::newRow("green, giving up") << roundOf(Choice::giveUp(), centre, 4) << Numbers{-1, -1, -1, -1, 2};
        QTest::newRow("green holder caught") << roundOf(ben, ben, 1) << Numbers{2, 2, 2, 2, 2};
        QTest::newRow("green holder escapes") << roundOf(ana, ben, 1) << Numbers{-2, 5, -2, -2, -2};
        QTest::newRow("not voting") << moves(StartRound{3}, Verdict{Choice::noVote()}) << Numbers{-1, -1, -1, -1, -1};
        QTest::newRow("not voting, by ballot")
            << moves(StartRound{3}, ballotsFor(Choice::noVote(), 3), CloseVote()) << Numbers{-1, -1, -1, -1, -1};
        QTest::newRow("a lone right ballot earns nothing")
            << moves(StartRound(), ballotsFor(centre, 3), Ballot{3, ben}, CloseVote(), Reveal{ben})
            << Numbers{-2, 2, -2, -2, -2};
        QTest::newRow("a deal knows the place")
            << moves(StartRound{.deal = someDeal()}, Verdict{cleo}, Reveal()) << Numbers{2, 2, -1, 2, 2};
    }
    void scoresARound()
    {
        QFETCH(Log, log);
        const PublicView view = after(log);
        QTEST(scoresOf(view), "scores");
        QCOMPARE(view.rounds.last().totals, scoresOf(view));
        QVERIFY(!view.round);
    }

    void needsMoreThanHalfOfThoseSeated()
    {
        for (const auto &[seats, needed] : {std::pair(5, 3), {6, 4}, {7, 4}, {8, 5}, {9, 5}}) {
            const auto closedWith = [&, count = seats](int ballots) {
                return after(moves(StartRound(), ballotsFor(centre, ballots), CloseVote()), {}, count);
            };
            QCOMPARE(closedWith(needed).majority, needed);
            QVERIFY(closedWith(needed).round->verdict == centre);
            QVERIFY(!closedWith(needed - 1).round->verdict);
        }
    }

    void votesAgainAfterASplit()
    {
        const Log split = moves(StartRound(), ballotsFor(centre, 2), Ballot{2, ana}, CloseVote());
        QCOMPARE(after(split).round->splitVotes, 1);
        QCOMPARE(after(split).round->voted.count(true), 0);
        QVERIFY(!after(moves(split, Ballot{3, centre}, CloseVote())).round->verdict);
    }

    void countsOnlyASeatsLatestBallot()
    {
        QVERIFY(!after(moves(StartRound(), ballotsFor(centre, 3), Ballot{0, ben}, CloseVote())).round->verdict);
    }

    void hidesBallotsUntilTheVoteCloses()
    {
        const Log cast = moves(StartRound(), Ballot{0, ben});
        QVERIFY(after(cast, {.openBallots = true}).round->ballots[0] == ben);
        QVERIFY(after(cast).round->voted[0] && !after(cast).round->ballots[0]);
        QVERIFY(!after(moves(cast, SetBallots{true})).round->ballots[0]);
        QVERIFY(after(moves(cast, CloseVote())).round->closedBallots[0] == ben);
    }

    void offersNotVotingOnlyWithGreen()
    {
        QVERIFY(after(moves(StartRound{0})).round->choices.contains(Choice::noVote()));
        QVERIFY(!after(moves(StartRound())).round->choices.contains(Choice::noVote()));
    }

    void showsAPlayerBothOfTheirCardsAndTheTableThatTheyLooked()
    {
        const Game game = replayed(Setup{players(5)}, moves(StartRound{.deal = someDeal()}, Look{0}, Look{0})).game;
        const auto view = std::get<SeatView>(game.seatViews().at(2));
        QVERIFY(view.noted == Card::Moon && view.held == Card::Best && !view.choices.contains(cleo));
        QCOMPARE(view.table.round->looks, Numbers({2, 0, 0, 0, 0}));
        QCOMPARE(view.table.round->nextToLook, 1);
    }

    void endsAtTheTarget()
    {
        QVERIFY(!after(repeated(9, roundOf(centre, centre))).over);
        QCOMPARE(winnersOf(after(repeated(5, roundOf(ben, ben)))), "Ana Cleo Dev Eli");
        QCOMPARE(winnersOf(after(roundOf(ben, ben, 3), {.target = 2, .bestColour = true})), "Dev");
        QCOMPARE(winnersOf(after(roundOf(ana, centre, 2), {.target = 2, .bestColour = true})), "Cleo");
    }

    void floorsAfterEachRoundWithGreenIncluded()
    {
        const Rules rules{.bestColour = true, .floorAtZero = true};
        QCOMPARE(scoresOf(after(roundOf(ana, ben, 0), rules)), Numbers({1, 2, 0, 0, 0}));
        QCOMPARE(scoresOf(after(moves(roundOf(ana, ben), roundOf(centre, centre)), rules)), Numbers({1, 3, 1, 1, 1}));
    }

    void finishesNowOrAfterALastRound()
    {
        const Log behind = moves(roundOf(ana, ben), repeated(3, roundOf(ana, centre)));
        const PublicView finished = after(moves(behind, StartRound{0}, Verdict{ana}, Finish()));
        QCOMPARE(scoresOf(finished), Numbers({-5, -1, -5, -5, -5}));
        QCOMPARE(winnersOf(finished), "Ben");
        QVERIFY(!after(moves(behind, LastRound())).over);
        QVERIFY(after(moves(behind, LastRound(), roundOf(ana, ana))).over);
    }

    void offersALastRoundAfterFifteenRoundsOrHalfAnHour()
    {
        const Log first = moves(writeMove(StartRound(), hour(0)));
        QVERIFY(!offersLastRound(after(first), hour(0).addSecs(1799)));
        QVERIFY(offersLastRound(after(first), hour(0).addSecs(1800)));
        QVERIFY(!offersLastRound(after(repeated(14, roundOf(ana, centre))), hour(0)));
        QVERIFY(offersLastRound(after(repeated(15, roundOf(ana, centre))), hour(0)));
    }

    void letsPlayersComeAndGoBetweenRounds()
    {
        const PublicView joined = after(moves(roundOf(centre, centre), Join{"Zoe"}));
        QCOMPARE(scoresOf(joined), Numbers({1, 1, 1, 1, 1, 0}));
        QCOMPARE(joined.majority, 4);
        const PublicView shrunk = after(moves(roundOf(ana, ben), Leave{1}, Leave{2}, roundOf(ana, ana), Finish()));
        QCOMPARE(scoresOf(shrunk), Numbers({-3, 2, -2, 0, 0}));
        QCOMPARE(shrunk.majority, 2);
        QCOMPARE(winnersOf(shrunk), "Dev Eli");
    }

    void undoesAWinAndPassesOverARename()
    {
        const Log undone = moves(roundOf(ben, ben), Rename{0, "Anna"}, Undo());
        const PublicView view = after(undone, {.target = 2});
        QVERIFY(!view.over && view.round->verdict == ben);
        QCOMPARE(view.names.first(), "Anna");
        QVERIFY(after(moves(undone, Redo()), {.target = 2}).over);
    }

    void movesTheEndingWithACorrection()
    {
        const Log three = moves(roundOf(ana, centre), roundOf(centre, centre), roundOf(ana, centre));
        const Log corrected = moves(three, CorrectRound{1, ben, ben});
        const PublicView ended = after(corrected, {.target = 3});
        QVERIFY(ended.over && !ended.rounds.last().counted);
        QCOMPARE(scoresOf(ended), Numbers({3, 0, 3, 3, 3}));
        const PublicView reopened = after(moves(corrected, VoidRound{2}), {.target = 3});
        QVERIFY(!reopened.over);
        QCOMPARE(scoresOf(reopened), Numbers({1, -2, 1, 1, 1}));
    }

    void carriesAGameOverFromPaper()
    {
        QCOMPARE(winnersOf(after(moves(Adjust{4, 9}, roundOf(centre, centre)))), "Eli");
    }

    void keepsCardsDownAfterNotVoting()
    {
        const Log passed = moves(StartRound{.green = 0, .deal = someDeal()}, Verdict{Choice::noVote()});
        QVERIFY(!after(passed).rounds.first().deal);
        QVERIFY(after(moves(passed, Undo())).round);
        QVERIFY(after(moves(passed, Finish())).rounds.first().deal == someDeal());
    }

    // The bounds are those that chance exceeds once in a thousand, by Pearson's chi-squared test.
    void shufflesUniformly()
    {
        constexpr int deals = 14'400;
        const QList<bool> seated(5, true);
        Dice dice(2026);
        QHash<Numbers, int> orders;
        QHash<int, int> notedByFirst;
        for (int count = 0; count < deals; ++count) {
            const Deal deal = dealCards(seated, dice);
            QVERIFY(isPossibleDeal(deal, seated));
            Numbers firstOwners;
            for (const std::optional<Card> &card : deal.held)
                firstOwners.append(int(deal.noted.indexOf(card)));
            ++orders[firstOwners];
            ++notedByFirst[int(*deal.noted[0])];
        }
        const auto chiSquared = [](const Numbers &counts) {
            const double expected = double(deals) / double(counts.size());
            double sum = 0;
            for (const int count : counts)
                sum += (count - expected) * (count - expected) / expected;
            return sum;
        };
        QCOMPARE(orders.size(), 720);
        QCOMPARE_LT(chiSquared(orders.values()), 842);
        QCOMPARE(notedByFirst.size(), 20);
        QCOMPARE_LT(chiSquared(notedByFirst.values()), 43.8);
    }

    void drawsGreenInAsManyNinthsAsThereArePlayers()
    {
        Dice dice(7);
        for (int seats = 5; seats <= 9; ++seats) {
            int greens = 0;
            for (int draw = 0; draw < 1800; ++draw)
                greens += greenSeat(drawColours(QList<bool>(seats, true), dice)) ? 1 : 0;
            QCOMPARE_LE(qAbs(greens - (seats * 200)), seats == 9 ? 0 : 70);
        }
    }
};
GOODCARD_SUITE(BestCardRulesTest)

} // namespace goodcard::bestcard

#include "BestCardRulesTest.moc"
