#include "tests/core/Logs.h"

namespace goodcard::goodboy {

using namespace test;

class GoodBoyRulesTest : public QObject {
    Q_OBJECT

    static constexpr Rules secret{.marksToLose = 2, .secret = true};

    static Setup fourWith(const Rules &rules) { return {players(4), rules, 0, {}, hour(0), hour(48)}; }
    static PublicView after(const Log &log, const Rules &rules = {.marksToLose = 2})
    {
        return viewAfter(fourWith(rules), log);
    }
    static SeatView pageOf(Seat seat, const Log &log)
    {
        return std::get<SeatView>(replayed(fourWith(secret), log).game.seatViews().at(seat));
    }
    static FinalView finale(const Log &log)
    {
        return std::get<FinalView>(*replayed(fourWith(secret), moves(log, Finish())).game.finalView());
    }
    /// Ben gets two X's from Ana, who keeps the card.
    static Log benOut() { return {caught(0, 1, 1), challenged(1, 0, 2), caught(0, 1, 3)}; }
    /// Ana is alone from hour 9.
    static Log allButAnaOut()
    {
        return moves(benOut(), caught(0, 2, 4), caught(2, 3, 5), caught(3, 2, 6), caught(3, 0, 7), caught(0, 3, 9));
    }

private slots:
    void movesTheCard_data()
    {
        QTest::addColumn<Log>("log");
        QTest::addColumn<Numbers>("marks");
        QTest::addColumn<int>("handler");
        QTest::newRow("a catch") << moves(caught(0, 2, 1)) << Numbers{0, 0, 1, 0} << 2;
        QTest::newRow("a challenge") << moves(challenged(0, 3, 1)) << Numbers{0, 0, 0, 0} << 3;
        QTest::newRow("the last X") << benOut() << Numbers{0, 2, 0, 0} << 0;
        QTest::newRow("catching one who is out") << moves(benOut(), caught(0, 1, 4)) << Numbers{0, 2, 0, 0} << 0;
        QTest::newRow("a challenge as cover") << moves(benOut(), challenged(0, 1, 4)) << Numbers{0, 2, 0, 0} << 0;
        QTest::newRow("a late entry") << moves(caught(2, 3, 5), caught(0, 2, 1)) << Numbers{0, 0, 1, 1} << 3;
        QTest::newRow("equal times") << moves(caught(2, 3, 1), caught(0, 2, 1)) << Numbers{0, 0, 1, 1} << 2;
        QTest::newRow("an author without the card") << moves(caught(3, 2, 1)) << Numbers{0, 0, 1, 0} << 2;
        QTest::newRow("an author who is out") << moves(benOut(), caught(1, 3, 4)) << Numbers{0, 2, 0, 1} << 3;
        QTest::newRow("first and last moment") << moves(caught(0, 1, 0), caught(1, 2, 48)) << Numbers{0, 1, 1, 0} << 2;
        QTest::newRow("a joiner") << moves(Join{"Zoe"}, challenged(0, 4, 1)) << Numbers{0, 0, 0, 0, 0} << 4;
        QTest::newRow("a leaver with the card") << moves(Leave{0, 3}) << Numbers{0, 0, 0, 0} << 3;
        QTest::newRow("a leaver without it") << moves(Leave{1, 3}) << Numbers{0, 0, 0, 0} << 0;
        QTest::newRow("a confidant who is out") << moves(benOut(), Leave{0, 1}) << Numbers{0, 2, 0, 0} << 2;
        QTest::newRow("a hand-over") << moves(caught(0, 1, 1), HandOver{3}) << Numbers{0, 1, 0, 0} << 3;
        QTest::newRow("an amended entry")
            << moves(caught(0, 1, 1), Amend{0, 1, EntryKind::Challenge, 2, hour(1)}) << Numbers{0, 0, 0, 0} << 2;
        QTest::newRow("a withdrawn entry") << moves(benOut(), Withdraw{0, 1}) << Numbers{0, 1, 0, 0} << 1;
        QTest::newRow("the Handler adjusted out") << moves(Adjust{0, 2}) << Numbers{2, 0, 0, 0} << 1;
        QTest::newRow("undo takes the latest entered")
            << moves(caught(2, 3, 5), caught(0, 2, 1), Undo()) << Numbers{0, 0, 0, 1} << 3;
    }
    void movesTheCard()
    {
        QFETCH(Log, log);
        QTEST(scoresOf(after(log)), "marks");
        QTEST(*after(log).card->handler, "handler");
        QVERIFY(!after(log).over);
    }

    void takesThreeMarksUnlessToldOtherwise()
    {
        const Log two = moves(caught(0, 1, 1), caught(0, 1, 2));
        QVERIFY(!after(two, {}).card->standings[1].out);
        QVERIFY(after(moves(two, caught(0, 1, 3)), {}).card->standings[1].out);
        QVERIFY(after(moves(caught(0, 1, 1)), {.marksToLose = 1}).card->standings[1].out);
    }

    void sharesATieUnlessCatchesBreakIt()
    {
        // Dev's catches gave no X, so they count for nothing.
        const Log log = moves(benOut(), caught(3, 1, 4), caught(3, 1, 5), caught(3, 1, 6), Finish());
        QCOMPARE(winnersOf(after(log)), "Ana Cleo Dev");
        QCOMPARE(winnersOf(after(log, {.marksToLose = 2, .catchesBreakTies = true})), "Ana");
    }

    void letsNoLeaverWin() { QCOMPARE(winnersOf(after(moves(caught(0, 1, 1), Leave{0}, Finish()))), "Cleo Dev"); }

    void endsAnOpenMatchWithTheLastOneIn()
    {
        QCOMPARE(winnersOf(after(allButAnaOut())), "Ana");
        QCOMPARE(winnersOf(after(moves(benOut(), Leave{0}, Leave{2}))), "Dev");
        QVERIFY(!after(moves(allButAnaOut(), Undo())).over);
        QVERIFY(!after(moves(allButAnaOut(), Withdraw{3, 1})).over);
    }

    void givesTheWinToWhoeverAdjustmentsLeaveIn()
    {
        QCOMPARE(winnersOf(after(moves(allButAnaOut(), Adjust{0, 1}, Adjust{2, -1}))), "Cleo");
    }

    void remembersALeaverWhenAnAdjustmentReopensTheMatch()
    {
        // The amendment makes Dev the last one in before he left. Then Ben is let back in, alone.
        const Log log = moves(caught(0, 1, 1), caught(0, 2, 2), challenged(0, 3, 3), challenged(3, 0, 5), Leave{3},
                              Amend{3, 1, EntryKind::Catch, 0, hour(5)});
        QCOMPARE(winnersOf(after(log, {.marksToLose = 1})), "Dev");
        const PublicView view = after(moves(log, Adjust{1, -1}), {.marksToLose = 1});
        QVERIFY(view.card->standings[3].left);
        QCOMPARE(winnersOf(view), "Ben");
    }

    void waitsToBeAskedInASecretMatch()
    {
        QVERIFY(!after(allButAnaOut(), secret).over);
        const FinalView view = finale(moves(allButAnaOut(), caught(1, 0, 10)));
        QCOMPARE(scoresOf(view.table), Numbers({1, 2, 2, 2}));
        QCOMPARE(view.table.card->events.last().effect, Event::TooLate);
        QCOMPARE(view.endedAt, hour(9));
    }

    void letsALateEntryChangeWhoWasLastIn()
    {
        QCOMPARE(winnersOf(finale(moves(allButAnaOut(), caught(3, 0, 8))).table), "Dev");
    }

    void showsTheCardOnlyToItsHandler()
    {
        const Log log = moves(caught(0, 1, 1), caught(1, 2, 2));
        using Card = QList<std::optional<int>>;
        QVERIFY(!after(log, secret).card);
        QVERIFY(pageOf(2, log).card == Card({0, 1, 1, 0}));
        QVERIFY(pageOf(1, log).card == Card({std::nullopt, 1, std::nullopt, std::nullopt}));
        QCOMPARE(pageOf(1, log).entries.size(), 1);
        QVERIFY(pageOf(2, log).entries.isEmpty());
    }

    void tellsTheWholeStoryAtTheEnd()
    {
        const Log log = moves(caught(0, 1, 1), caught(1, 2, 30), caught(3, 0, 40), caught(0, 3, 41), Withdraw{0, 2},
                              writeMove(Look{2, true}, hour(31)), challenged(0, 1, 42), caught(1, 3, 43));
        const FinalView view = finale(log);
        const QList<Event> &events = view.table.card->events;
        QCOMPARE(std::ranges::count(events, true, &Event::gap), 1);
        QVERIFY(events[2].gap);
        QVERIFY(view.longestHold == Hold({1, qint64(29) * 3600}));
        QCOMPARE(view.bestHandlers, Numbers{1});
        QCOMPARE(view.withdrawn.size(), 1);
        QVERIFY(view.readings == QList<Reading>({{2, hour(31)}}));
        QCOMPARE(view.endedAt, hour(48));
    }

    void mendsAGapAfterTheFinale()
    {
        const Log log = moves(caught(3, 2, 5), Finish(), Amend{0, {}, EntryKind::Challenge, 3, hour(4)});
        QCOMPARE(std::ranges::count(after(log, secret).card->events, true, &Event::gap), 0);
    }

    void takesTotalsFromPaper()
    {
        QVERIFY(!after({}, {.paper = true}).card);
        QCOMPARE(winnersOf(after(moves(Totals{{1, 0, 3, 0}}), {.paper = true})), "Ben Dev");
        const Totals withCatches{{1, 0, 3, 0}, {0, 1, 0, 3}};
        QCOMPARE(winnersOf(after(moves(withCatches), {.paper = true, .catchesBreakTies = true})), "Dev");
        QCOMPARE(scoresOf(after(moves(benOut(), Totals{{1, 0, 2, 2}}), secret)), Numbers({1, 0, 2, 2}));
    }

    void movesTheDeadlineAndEditsTheCommands()
    {
        QCOMPARE(after({}).commands.join(' '), "Fetch Sit Come Stay Shake Speak Drop it");
        const PublicView view = after(moves(SetDeadline{hour(50)}, caught(0, 1, 49), SetCommands{{"Beg"}}));
        QCOMPARE(view.endsAt, hour(50));
        QCOMPARE(view.commands, QStringList{"Beg"});
    }

    void takesAnyNumberOfLateEntriesAfterAnAdjustment()
    {
        const Log log = moves(Adjust{1, 2}, caught(0, 1, 9), repeated(maxCorrections, {caught(0, 1, 5)}));
        QCOMPARE(scoresOf(after(log)), Numbers({0, 2, 0, 0}));
    }
};
GOODCARD_SUITE(GoodBoyRulesTest)

} // namespace goodcard::goodboy

#include "GoodBoyRulesTest.moc"
