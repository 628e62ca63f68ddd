#include "tests/core/Logs.h"

#include <QJsonDocument>

namespace goodcard::test {

using goodboy::EntryKind;
using goodboy::Retell;
using goodboy::StartTelling;
using goodboy::Untell;

/// What a telling refuses is in RefusalTest, and the order of its story in TrueOrderTest.
class TellingRulesTest : public QObject {
    Q_OBJECT

    static goodboy::Setup weekend(const goodboy::Rules &rules = {.secret = true})
    {
        return {players(4), rules, 0, {}, hour(0), hour(48)};
    }
    static goodboy::PublicView after(const Log &log) { return viewAfter(weekend(), log); }
    static goodboy::FinalView resultOf(const Log &log)
    {
        return std::get<goodboy::FinalView>(*replayed(weekend(), log).game.finalView());
    }
    static Numbers victimsIn(const QList<goodboy::Event> &events)
    {
        Numbers victims;
        for (const goodboy::Event &event : events)
            victims.append(event.fact.other);
        return victims;
    }
    static Numbers victimsTold(const Log &log) { return victimsIn(after(log).telling->card.events); }

private slots:
    void anOpenStartShowsTheFirstHandlerAndChangesNoCount()
    {
        const goodboy::Setup open = weekend({.secret = true, .openStart = true});
        const Log log{caught(0, 1, 1)};
        QCOMPARE(viewAfter(open, log).firstHandler, 0);
        QVERIFY(!viewAfter(open, log).card && !after(log).firstHandler);
        QVERIFY(viewAfter(open, moves(log, Finish())).card == after(moves(log, Finish())).card);
    }

    void onlyTheFinishEndsATelling_data()
    {
        QTest::addColumn<bool>("paper");
        QTest::newRow("secret") << false;
        QTest::newRow("paper") << true;
    }
    void onlyTheFinishEndsATelling()
    {
        QFETCH(bool, paper);
        const goodboy::Setup setup = weekend({.marksToLose = 1, .secret = !paper, .paper = paper});
        const Log log = moves(StartTelling(), told(0, 1), told(0, 2), told(0, 3));
        const goodboy::PublicView telling = viewAfter(setup, log);
        QVERIFY(!telling.over && !telling.card && telling.telling);
        QVERIFY(winnerNames(telling.telling->card.standings).isEmpty());
        const goodboy::PublicView over = viewAfter(setup, moves(log, Finish()));
        QVERIFY(over.over && !over.telling);
        QCOMPARE(scoresOf(over), Numbers({0, 1, 1, 1}));
        QCOMPARE(winnersOf(over), "Ana");
    }

    void theResultIsThatOfTheStepsAlone()
    {
        const Log log =
            moves(caught(0, 3, 1), StartTelling(), told(0, 1), caught(3, 2, 2), toldFound(1, 2), told({}, 1), Finish());
        const Game game = replayed(weekend(), log).game;
        QCOMPARE(scoresOf(game.publicView()), Numbers({0, 2, 0, 0}));
        QCOMPARE(after(log).card->catches, Numbers({1, 0, 0, 0}));
        QCOMPARE(victimsIn(after(log).card->events), Numbers({1, 2, 1}));
        const Game unnoted =
            replayed(weekend(), moves(StartTelling(), told(0, 1), toldFound(1, 2), told({}, 1), Finish())).game;
        QVERIFY(game.summary() == unnoted.summary());
        QCOMPARE(scoresOf(after(moves(log, goodboy::Amend{0, {}, EntryKind::Catch, 2, hour(3)}))),
                 Numbers({0, 2, 0, 0}));
    }

    void aCatchCountsUpToTheLastXWhoeverMadeIt()
    {
        const goodboy::PublicView view = after(moves(StartTelling(), Log(4, told(0, 1)), told(1, 2), Finish()));
        QCOMPARE(scoresOf(view), Numbers({0, 3, 1, 0}));
        QCOMPARE(view.card->catches, Numbers({3, 1, 0, 0}));
        QCOMPARE(winnersOf(view), "Ana Dev");
    }

    void stepsAreCountedAmongThoseThatStand()
    {
        const Log log = moves(StartTelling(), told(0, 1), told(1, 2), told(2, 3), told(3, 0));
        QCOMPARE(victimsTold(moves(log, Untell())), Numbers({1, 2, 3}));
        QCOMPARE(victimsTold(moves(log, Untell{2}, Untell{2})), Numbers({1, 0}));
        const goodboy::PublicView view = after(moves(log, Untell{1}, Retell{2, "Sit", "Try this chair."}));
        QCOMPARE(view.telling->card.events.at(1).fact.other, 3);
        QCOMPARE(view.telling->card.events.at(1).fact.details, (goodboy::Details{"Sit", "Try this chair."}));
    }

    void eachStepStandsForOneNote()
    {
        const auto noted = [](const QString &quote) {
            return writeMove(goodboy::Catch{0, 1, {.quote = quote}}, hour(1));
        };
        const Log log = moves(noted("First"), noted("Second"), StartTelling(), told(0, 1, "Second"), caught(2, 3, 2));
        const QList<goodboy::Fact> untold = after(log).telling->untoldNotes;
        QCOMPARE(untold.size(), 2);
        QCOMPARE(untold.first().details.quote, "First");
        QCOMPARE(untold.last().other, 3);
        QVERIFY(after(moves(log, told({}, 1), goodboy::Withdraw{2, 1})).telling->untoldNotes.isEmpty());
    }

    void reopeningKeepsTheStepsAndLetsAdjustmentsLapse()
    {
        const Log adjusted = moves(StartTelling(), told(0, 1), Finish(), Adjust{2, 2}, Adjust{1, -1});
        QCOMPARE(scoresOf(after(adjusted)), Numbers({0, 0, 2, 0}));
        const Log reopened = moves(adjusted, StartTelling());
        QVERIFY(!after(reopened).over && !after(reopened).card);
        QCOMPARE(victimsTold(reopened), Numbers{1});
        QCOMPARE(scoresOf(after(moves(reopened, told(1, 3), Finish()))), Numbers({0, 1, 0, 1}));
    }

    void reopeningAnUntoldMatchAdoptsTheEntriesThatCounted()
    {
        const Log over =
            moves(caught(0, 1, 1), caught(1, 2, 2), goodboy::Withdraw{1, 1}, challenged(1, 0, 3), caught(0, 1, 4),
                  caught(1, 0, 5), caught(0, 1, 6), caught(0, 1, 7), Finish(), Adjust{3, 1});
        QCOMPARE(scoresOf(after(over)), Numbers({1, 3, 0, 1}));
        QCOMPARE(victimsTold(moves(over, StartTelling())), Numbers({1, 0, 1, 0, 1}));
        QCOMPARE(scoresOf(after(moves(over, StartTelling(), Finish()))), Numbers({1, 3, 0, 0}));
    }

    void undoPassesOverTheMovesOfATelling()
    {
        const Log log = moves(StartTelling(), told(0, 1), told(1, 2), Untell(), Finish(), Undo());
        const goodboy::PublicView view = viewAfter(weekend({.paper = true}), log);
        QVERIFY(!view.over);
        QCOMPARE(victimsIn(view.telling->card.events), Numbers{1});
    }

    void totalsReplaceATelling()
    {
        const goodboy::FinalView result = resultOf(moves(StartTelling(), told(0, 1), goodboy::Totals{{2, 0, 1, 1}}));
        QVERIFY(result.fromPaper && !result.table.telling);
        QCOMPARE(winnersOf(result.table), "Ben");
    }

    void onlyLeavingBeforeTheDeadlineForfeits()
    {
        const auto winnersIfDevLeaves = [](const goodboy::Setup &setup, int hours) {
            return winnersOf(viewAfter(
                setup, moves(writeMove(Leave{3}, hour(hours)), StartTelling(), told(0, 1), told(1, 0), Finish())));
        };
        QCOMPARE(winnersIfDevLeaves(weekend(), 47), "Cleo");
        QCOMPARE(winnersIfDevLeaves(weekend(), 49), "Cleo Dev");
        QCOMPARE(winnersIfDevLeaves(weekend({.paper = true}), 49), "Cleo Dev");
        QCOMPARE(winnersIfDevLeaves({players(4), {.secret = true}}, 49), "Cleo");
    }

    void aLeaversDeedsAreTold()
    {
        const goodboy::PublicView view =
            after(moves(writeMove(Leave{1}, hour(5)), StartTelling(), told(0, 1), told(1, 2), Finish()));
        QCOMPARE(scoresOf(view), Numbers({0, 1, 1, 0}));
    }

    void aFixDoesNotMoveTheEnd()
    {
        const auto at = [](const auto &move, int hours) { return writeMove(move, hour(hours)); };
        const Log fix = moves(at(StartTelling(), 90), told(0, 1), at(Finish(), 91));
        const Log early = moves(at(StartTelling(), 10), at(Finish(), 11));
        const Log late = moves(at(StartTelling(), 60), at(Finish(), 61));
        const Log untold = moves(caught(0, 1, 1), at(Finish(), 20));
        for (const auto &[log, hours] : {std::pair(early, 10), std::pair(late, 48), std::pair(untold, 20)}) {
            QCOMPARE(resultOf(log).endedAt, hour(hours));
            QCOMPARE(resultOf(log + fix).endedAt, hour(hours));
        }
    }

    void onlyWhatIsNewMakesAFileVersion3()
    {
        const auto versionOf = [](const goodboy::Rules &rules, const Log &log) {
            return QJsonDocument::fromJson(writeMatchFile(replayed(weekend(rules), log).file))[u"version"].toInt();
        };
        QCOMPARE(versionOf({.secret = true}, moves(caught(0, 1, 1), Finish())), 1);
        QCOMPARE(versionOf({.secret = true, .followCard = true}, moves(Finish())), 2);
        QCOMPARE(versionOf({.secret = true, .openStart = true}, {}), 3);
        QCOMPARE(versionOf({.secret = true}, moves(StartTelling())), 3);
        QCOMPARE(versionOf({.paper = true}, moves(StartTelling(), told(0, 1, "Wait"), Finish())), 3);
    }
};
GOODCARD_SUITE(TellingRulesTest)

} // namespace goodcard::test

#include "TellingRulesTest.moc"
