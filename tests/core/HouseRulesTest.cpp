#include "tests/core/Logs.h"

#include <QJsonDocument>

namespace goodcard::test {

class HouseRulesTest : public QObject {
    Q_OBJECT

    using Choice = bestcard::Choice;
    using SitOut = bestcard::SitOut;
    using SitIn = bestcard::SitIn;
    using SetRules = bestcard::SetRules;

    static bestcard::PublicView after(const Log &log, const bestcard::Rules &rules = {})
    {
        return viewAfter(bestcard::Setup{players(5), rules}, log);
    }
    static Numbers totals(const bestcard::PublicView &view)
    {
        Numbers scores;
        for (const Standing &standing : view.standings)
            scores.append(standing.score);
        return scores;
    }
    static Objection refusalOf(const Log &log, const bestcard::Rules &rules = {})
    {
        Dice dice(1);
        QJsonObject last = log.last();
        return replayed(bestcard::Setup{players(5), rules}, log.first(log.size() - 1))
            .game.attempt(last, hour(0), dice)
            .refusal();
    }
    static Log caughtAt(Seat seat) { return roundOf(Choice::player(seat), Choice::player(seat)); }
    static Log escapedAt(Seat seat) { return roundOf(Choice::centre(), Choice::player(seat)); }
    static Log missed() { return roundOf(Choice::player(0), Choice::centre()); }

private slots:
    void whoSitsOutKeepsTheirScoreAndCanWin()
    {
        const Log log = moves(escapedAt(4), SitOut{4}, SitOut{3}, missed());
        QCOMPARE(totals(after(log)), (Numbers{-3, -3, -3, -2, 2}));
        QCOMPARE(after(log).majority, 2);
        QCOMPARE(winnerNames(after(moves(log, Finish())).standings), QStringList{"Eli"});
        QCOMPARE(totals(after(moves(log, SitIn{4}, missed()))), (Numbers{-4, -4, -4, -2, 1}));
    }

    void whoSitsOutIsDealtNothing()
    {
        Dice dice(1);
        Game game =
            replayed(bestcard::Setup{players(5), {.bestColour = true, .appDeals = true}}, moves(SitOut{0})).game;
        QVERIFY(attempt(game, writeMove(bestcard::StartRound()), hour(0), dice));
        const auto hand = std::get<bestcard::SeatView>(game.seatViews().at(0));
        QVERIFY(!hand.noted && !hand.held && hand.choices.isEmpty() && !hand.table.round->colourOf(0));
        QCOMPARE(hand.table.round->nextToLook, 1);
        QCOMPARE(hand.table.round->choices.size(), 5);
    }

    void refusesWhatSittingOutForbids()
    {
        const Log open = moves(SitOut{4}, bestcard::StartRound());
        QCOMPARE(refusalOf(moves(open, bestcard::Ballot{0, Choice::player(4)})), Refusal::SitsOut);
        QCOMPARE(refusalOf(moves(open, bestcard::Ballot{4, Choice::centre()})), Refusal::SitsOut);
        QCOMPARE(refusalOf(moves(open, SitIn{4})), Refusal::RoundOpen);
        QCOMPARE(refusalOf(moves(open, SitOut{0})), Refusal::RoundOpen);
        QCOMPARE(refusalOf(moves(SitIn{0})), Refusal::AlreadyPlaying);
        QCOMPARE(refusalOf(moves(SitOut{9})), Refusal::NoSuchSeat);
        const Log three = moves(SitOut{4}, SitOut{3});
        QCOMPARE(refusalOf(moves(three, SitOut{2})), Refusal::TooFewPlaying);
        QCOMPARE(refusalOf(moves(three, Leave{2})), Refusal::TooFewLeft);
        QCOMPARE(refusalOf(moves(three, Leave{3}, SitIn{3})), Refusal::SeatHasLeft);
    }

    void newRulesLeavePlayedRoundsAlone()
    {
        const Log log = moves(missed(), SetRules{{.floorAtZero = true}});
        QCOMPARE(totals(after(log)), Numbers(5, -1));
        QCOMPARE(totals(after(moves(log, missed()))), Numbers(5, 0));
        QCOMPARE(after(moves(log, missed())).rounds.first().totals, Numbers(5, -1));
        QVERIFY(!after(moves(log, Undo())).rules.floorAtZero);
        QVERIFY(after(moves(log, Undo(), Redo())).rules.floorAtZero);
        QCOMPARE(refusalOf(moves(bestcard::StartRound(), SetRules{{.target = 3}})), Refusal::RoundOpen);
    }

    void aLowerTargetWaitsForTheNextRound()
    {
        const Log log = moves(escapedAt(1), escapedAt(1), SetRules{{.target = 3}});
        QVERIFY(!after(log).over);
        const bestcard::PublicView end = after(moves(log, missed()));
        QVERIFY(end.over && end.rounds.last().counted);
        QCOMPARE(totals(end)[1], 3);
    }

    void aRoundIsCorrectedByItsOwnRules()
    {
        const Log log = moves(roundOf(Choice::centre(), Choice::centre(), 0), SetRules{{.bestColour = false}},
                              bestcard::CorrectRound{1, Choice::centre(), Choice::centre(), 1});
        QCOMPARE(totals(after(log, {.bestColour = true})), (Numbers{1, 4, 1, 1, 1}));
    }

    void aPlayOffGoesOnUntilOneLeadsAlone()
    {
        const bestcard::Rules rules{.target = 2, .playOff = true};
        const Log sunk = moves(caughtAt(0), missed(), missed(), missed());
        QVERIFY(after(sunk, rules).inPlayOff);
        const bestcard::PublicView end = after(moves(sunk, escapedAt(2)), rules);
        QCOMPARE(winnerNames(end.standings), QStringList{"Cleo"});
        QCOMPARE(totals(end)[2], 1);
        QCOMPARE(winnerNames(after(moves(sunk, Finish()), rules).standings).size(), 4);
        QVERIFY(!after(moves(sunk, SetRules{{.target = 20}}, escapedAt(2)), rules).over);
        QVERIFY(!after(moves(sunk, escapedAt(2), bestcard::VoidRound{5}), rules).over);
    }

    void onlyATieAtTheTargetIsReopened()
    {
        const SetRules playOff{{.playOff = true}};
        QVERIFY(after(caughtAt(0), {.target = 2}).offersPlayOff);
        QVERIFY(after(moves(caughtAt(0), playOff), {.target = 2}).inPlayOff);
        QCOMPARE(winnerNames(after(moves(caughtAt(0), playOff, escapedAt(1)), {.target = 2}).standings),
                 QStringList{"Ben"});
        QCOMPARE(refusalOf(moves(escapedAt(0), playOff), {.target = 2}), Refusal::MatchOver);
        QCOMPARE(refusalOf(moves(caughtAt(0), Finish(), playOff)), Refusal::MatchOver);
        QCOMPARE(refusalOf(moves(bestcard::LastRound(), caughtAt(0), playOff), {.target = 2}), Refusal::MatchOver);
    }

    void aVerdictChangesUntilTheReveal()
    {
        const bestcard::ChangeVerdict change{Choice::player(1)};
        const Log log = moves(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}, change);
        QVERIFY(after(moves(log, bestcard::Reveal{Choice::player(1)})).rounds.last().wasRight());
        QCOMPARE(after(moves(log, Undo())).round->verdict, Choice::centre());
        QCOMPARE(refusalOf(moves(bestcard::StartRound(), change)), Refusal::NoVerdict);
        QCOMPARE(refusalOf(moves(missed(), change)), Refusal::NoRoundOpen);
        const MatchFile file = replayed(bestcard::Setup{players(5)}, log).file;
        QCOMPARE(QJsonDocument::fromJson(writeMatchFile(file))[u"version"].toInt(), 2);
    }

    void mostCatchesSettlesATieAfterTheEnd()
    {
        const auto viewOf = [](const Log &log) {
            return std::get<goodboy::PublicView>(replayed(goodboy::Setup{players(4)}, log).game.publicView());
        };
        const Log tied = moves(caught(0, 1, 1), Finish());
        QVERIFY(catchesWouldSettleTie(viewOf(tied)));
        QVERIFY(!catchesWouldSettleTie(viewOf(moves(Finish()))));
        QCOMPARE(winnerNames(viewOf(moves(tied, goodboy::SetRules{{true}})).card->standings), QStringList{"Ana"});
    }
};
GOODCARD_SUITE(HouseRulesTest)

} // namespace goodcard::test

#include "HouseRulesTest.moc"
