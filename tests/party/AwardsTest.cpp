#include "core/archive/Merging.h"
#include "core/stats/Ranking.h"
#include "tests/party/Trips.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/PartyWords.h"

#include <QRegularExpression>

namespace goodcard::test {

class AwardsTest : public QObject {
    Q_OBJECT
    using Choice = bestcard::Choice;
    static constexpr Seat ana = 0, ben = 1, cleo = 2, dev = 3, eli = 4;

    static QStringList awardsIn(const Recap &recap)
    {
        QStringList lines;
        for (const Award &award : recap.awards) {
            QStringList names = recap.labelsOf(award.players);
            names.sort();
            lines.append(QStringLiteral("%1 %2 %3").arg(Award::ids.at(award.kind), names.join('+')).arg(award.figure));
        }
        return lines;
    }

    static QStringList momentsIn(const Recap &recap)
    {
        QStringList lines;
        for (const Moment &moment : recap.moments)
            lines.append(words::honour(recap, moment).sentence().remove(QChar(0x2068)).remove(QChar(0x2069)));
        return lines;
    }

    static void vote(Script &match, const QList<Choice> &ballots, Choice place)
    {
        match.play(bestcard::StartRound());
        for (Seat seat = 0; seat < ballots.size(); ++seat)
            match.play(bestcard::Ballot{seat, ballots[seat]});
        match.play(bestcard::CloseVote(), bestcard::Reveal{place});
    }

private slots:
    void anEmptyPartyHasNothing()
    {
        const Recap recap = recapAfter({});
        QCOMPARE(recap.matches, 0);
        QVERIFY(recap.champions().isEmpty() && recap.awards.isEmpty() && recap.moments.isEmpty());
    }

    void aMatchInWhichNothingHappenedBearsOutNoAward()
    {
        const Recap recap = recapAfter({catches("quiet", players(3), {})});
        QCOMPARE(recap.labelsOf(recap.champions()), players(3));
        QCOMPARE(words::winCount(recap.players.first().fame.overall), "1 shared");
        QCOMPARE(recap.players.first().fame.overall.weight, 1.0 / 3);
        QVERIFY(recap.awards.isEmpty() && recap.moments.isEmpty());
    }

    void aSharedWinCountsAsAPart()
    {
        // Ana, Ben and Cleo share three wins, and Dev has one alone: one each.
        QList<Replay> matches{catches("alone", players(4), {{dev, ana}, {ana, ben}, {ben, cleo}})};
        for (const char *id : {"a", "b", "c"})
            matches.append(catches(id, players(4), {{ana, dev}}));
        QCOMPARE(recapAfter(matches).champions().size(), 4);
        QCOMPARE(words::championship(recapAfter(matches)).reason, "Level on wins");

        // Dev shares another with Eli. The others have won more often, but less.
        matches.append(catches("pair", {"Dev", "Eli"}, {}));
        const Recap recap = recapAfter(matches);
        QCOMPARE(recap.labelsOf(recap.champions()), QStringList{"Dev"});
        QCOMPARE(words::winCount(recap.players.first().fame.overall), "1 + 1 shared");
        QCOMPARE(words::championship(recap).reason, "1 win, and 1 shared");
        QCOMPARE(words::winsOf(recap.players[1].fame.overall), "3 shared wins");
        QCOMPARE(recap.players[3].rank, 2);
        QCOMPARE(recap.players[4].rank, 5);
    }

    void countsCatches()
    {
        // Made 3, 1, 1, and suffered 2, 3, 0. Ana and Ben caught each other four times.
        const Recap recap =
            recapAfter({catches("one", players(3), {{ana, ben}, {ben, ana}, {ana, ben}, {cleo, ana}, {ana, ben}})});
        QCOMPARE(awardsIn(recap), (QStringList{"best-handler Ana 3", "goodest-boy Ben 3", "arch-rivals Ana+Ben 4"}));
        QCOMPARE(recap.labelsOf(recap.champions()), QStringList{"Cleo"});
        QCOMPARE(recap.catches, 5);
    }

    void equalsShareAnAwardWhateverElseTheyHave()
    {
        // Ana and Cleo made two catches each, but Ana was also caught most. Nobody caught their catcher.
        const Recap recap =
            recapAfter({catches("one", players(4), {{ana, ben}, {cleo, ana}, {ana, dev}, {cleo, ana}})});
        QCOMPARE(awardsIn(recap), (QStringList{"best-handler Ana+Cleo 2", "goodest-boy Ana 2"}));
    }

    void equalsWhoAllHaveAnAwardShare()
    {
        QCOMPARE(awardsIn(recapAfter({catches("one", players(2), {{ana, ben}, {ben, ana}})})),
                 (QStringList{"best-handler Ana+Ben 1", "goodest-boy Ana+Ben 1", "arch-rivals Ana+Ben 2"}));
    }

    void equalPairsOfRivalsShareTheAwardAndEachKnowsTheirOwn()
    {
        const Recap recap = recapAfter(
            {catches("one", players(5), {{ana, ben}, {ben, ana}, {cleo, dev}, {dev, cleo}, {ana, eli}, {eli, ben}})});
        QCOMPARE(awardsIn(recap),
                 (QStringList{"best-handler Ana 2", "goodest-boy Ben 2", "arch-rivals Ana+Ben+Cleo+Dev 2"}));
        const auto bare = [](QString text) { return text.remove(QChar(0x2068)).remove(QChar(0x2069)); };
        QCOMPARE(bare(words::honour(recap, recap.awards.last()).who()), "Ana vs Ben and Cleo vs Dev");
        QCOMPARE(recap.awards.last().pairByPair().size(), 2);
        QMap<QString, QString> rivals;
        for (int player = 0; player < recap.players.size(); ++player)
            rivals[recap.players[player].fame.label] = bare(words::keepsake(recap, player).filter("Your").join(' '));
        QCOMPARE(rivals["Ana"], "Your arch-rival: Ben");
        QCOMPARE(rivals["Dev"], "Your arch-rival: Cleo");
        QCOMPARE(rivals["Eli"], "");
    }

    void countsBluffsBallotsAndComebacks()
    {
        const auto on = Choice::player;
        const Choice centre = Choice::centre();
        Script match("cards", bestcard::Setup{players(5)});
        // Ben is found, four to one: 2, −1, 2, 2, 2.
        vote(match, {on(ben), centre, on(ben), on(ben), on(ben)}, on(ben));
        // Ben gets away, three to two, and only Eli saw it: 0, 1, 0, 0, 0.
        vote(match, {on(dev), on(dev), on(dev), centre, on(ben)}, on(ben));
        const Recap recap = recapAfter({match.play(Finish()).replay()});
        QCOMPARE(awardsIn(recap),
                 (QStringList{"best-bluffer Ben 1", "sharpest-voter Eli 2", "biggest-comeback Ben 3"}));
        const QStringList moments = momentsIn(recap);
        QCOMPARE(moments.size(), 2);
        QCOMPARE(moments[0], "The closest vote\nThe table accused Dev by 3 votes to 2, and was wrong.");
        QVERIFY(moments[1].startsWith("The boldest bluff\nBen held the best card, fooled 3 player"));
        QVERIFY(moments[1].endsWith("and let Dev take the blame."));
        QCOMPARE(recap.rounds, 2);
    }

    void theSharpestVoterIsJudgedOnSplitVotesToo()
    {
        // Ana, Ben and Cleo are right twice. The others are wrong first, and Dev and Eli then come round.
        const Choice centre = Choice::centre();
        Script match("split", bestcard::Setup{players(7)});
        match.play(bestcard::StartRound(), bestcard::Ballot{ana, Choice::player(eli)}); // She changes it in time.
        for (const int right : {3, 5}) {
            for (Seat seat = 0; seat < 7; ++seat)
                match.play(bestcard::Ballot{seat, seat < right ? centre : Choice::player(seat % 2)});
            match.play(bestcard::CloseVote());
        }
        const Recap recap = recapAfter({match.play(bestcard::Reveal{centre}, Finish()).replay()});
        QCOMPARE(awardsIn(recap), QStringList{"sharpest-voter Ana+Ben+Cleo 2"});
        QCOMPARE(recap.awards.first().outOf, 2);
        QCOMPARE(recap.players[dev].fame.overall.ballotsCast, 1);
        QVERIFY(words::keepsake(recap, dev).contains("1 of 2 ballots right"));
    }

    void theHallOfFameAndThePartyRankAlike()
    {
        for (const int count : {2, 6, 9}) {
            ScratchArchive shelf(trip(players(count)) << catches("quiet", players(count), {}));
            const HallOfFame hall = hallOfFame(shelf.archive).value();
            const Recap recap = recapOf(shelf.archive, {}).value();
            const QList<Placing> placings = ranking(hall, Measure::Wins);
            QCOMPARE(placings.size(), recap.players.size());
            for (int place = 0; place < placings.size(); ++place) {
                QCOMPARE(hall.players[placings[place].entry].id, recap.players[place].fame.id);
                QCOMPARE(placings[place].rank, recap.players[place].rank);
            }
            QVERIFY(!words::recapText(recap).contains(QRegularExpression("[¼⅓½⅔¾]|\\d\\.\\d")));
        }
    }

    void oneLuckyBallotIsNotTheSharpest()
    {
        const Choice centre = Choice::centre();
        Script regulars("regulars", bestcard::Setup{players(5)});
        for (const Choice place : {centre, centre, Choice::player(ben)})
            vote(regulars, {centre, centre, centre, centre, centre}, place);
        Script guests("guests", bestcard::Setup{{"Uma", "Vik", "Wen", "Xia", "Yan"}});
        vote(guests, {centre, centre, centre, centre, centre}, centre);
        // The guests have 1 of 1, and Ben has 2 of 3, since a holder's ballot is no guess. The others have 3 of 4.
        Script more("more", bestcard::Setup{players(5)});
        vote(more, {centre, Choice::player(ana), centre, centre, centre}, centre);
        const Recap recap = recapAfter(
            {regulars.play(Finish()).replay(), guests.play(Finish()).replay(), more.play(Finish()).replay()});
        QCOMPARE(awardsIn(recap).filter("voter"), QStringList{"sharpest-voter Ana+Cleo+Dev+Eli 3"});
    }

    void quotesTheWordsThatPutSomeoneOutFirstAndEachHandlerOnce()
    {
        using goodboy::Catch;
        Script match("quotes", goodboy::Setup{.players = players(4), .rules = {.marksToLose = 2}});
        match.play(Catch{ana, ben, {.quote = "Sit down, you look exhausted"}}, Catch{ben, ana, {.quote = "Stay!"}},
                   Catch{ana, cleo, {.quote = "Fetch the long ladder, would you"}}, Catch{cleo, ben, {.quote = "Sit"}},
                   Catch{cleo, dev}, Finish());
        QStringList quotes;
        for (const Moment &moment : recapAfter({match.replay()}).moments)
            quotes.append(moment.quote);
        QCOMPARE(quotes, (QStringList{"Sit", "Fetch the long ladder, would you", "Stay!"}));
    }

    void mergedPlayersAreOne()
    {
        ScratchArchive shelf({catches("one", {"Ana", "Ben"}, {{0, 1}}), catches("two", {"Annie", "Ben"}, {{0, 1}})});
        QVERIFY(mergePlayers(shelf.archive, shelf.playerId("Annie"), shelf.playerId("Ana")));
        const Recap recap = recapOf(shelf.archive, {}).value();
        QCOMPARE(awardsIn(recap), (QStringList{"best-handler Ana 2", "goodest-boy Ben 2"}));
        QCOMPARE(recap.indexOf(shelf.playerId("Annie")), 0);
    }

    void anUnfinishedOrUntoldMatchChangesNothing()
    {
        const goodboy::Setup secret{
            .players = players(5), .rules = {.secret = true}, .startsAt = instant("2026-10-01T10:00:00Z")};
        const auto caughtIn = [&](const char *id) {
            return Script(id, secret, "2026-10-23T15:00:00Z").play(goodboy::Catch{ana, ben, {.quote = "Sit"}});
        };
        const QList<Replay> told = trip(players(5)) << catches("earlier", players(2), {}, "2026-10-02T10:00:00Z");
        ScratchArchive shelf(told + QList{caughtIn("running").replay(), caughtIn("untold").play(Finish()).replay()});
        QVERIFY(shelf.archive.writeAnnex("untold", {{Annex::untoldRow, "1"}}));
        const Recap recap = recapOf(shelf.archive, parties(shelf.archive)->first()).value();
        QCOMPARE(recap.party, recapAfter(told).party);
        QCOMPARE(words::recapText(recap), words::recapText(recapAfter(told)));
    }
};
GOODCARD_SUITE(AwardsTest)

} // namespace goodcard::test

#include "AwardsTest.moc"
