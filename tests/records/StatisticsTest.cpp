#include "core/archive/Merging.h"
#include "core/stats/Ranking.h"
#include "tests/records/Samples.h"
#include "tests/records/Season.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::test {

namespace {

using Counts = QList<int>;

FameEntry entryIn(Archive &archive, const QString &label, Period period = {})
{
    const QList<FameEntry> entries = hallOfFame(archive, period).value().players;
    const auto found = std::ranges::find(entries, label, &FameEntry::label);
    return found == entries.end() ? FameEntry() : *found;
}

/// Matches, wins, the present streak and the longest.
Counts outcomes(const Record &record)
{
    return {record.matches, record.wins, record.streak, record.longestStreak};
}

QStringList ranked(const HallOfFame &hall, Measure measure, std::optional<GameKind> game = {})
{
    QStringList lines;
    const QList<Placing> placings = ranking(hall, measure, game);
    for (const Placing &placing : placings)
        lines.append(QString::number(placing.rank) + ' ' + hall.players[placing.entry].label);
    return lines;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT
private slots:
    void countsWinsAndStreaksWithSharedWins()
    {
        QList<Replay> evenings = fiveEvenings();
        std::ranges::reverse(evenings); // Streaks go by the date of play, not of import.
        ScratchArchive scratch(evenings);
        const FameEntry ana = entryIn(scratch.archive, "Ana");
        QCOMPARE(outcomes(ana.overall), (Counts{4, 3, 1, 2}));
        QCOMPARE(outcomes(ana.record(GameKind::GoodBoy)), (Counts{3, 3, 3, 3}));
        QCOMPARE(outcomes(ana.record(GameKind::BestCard)), (Counts{1, 0, 0, 0}));
        QCOMPARE(ana.overall.wonMatches, (Counts{0, 1, 4}));
        QCOMPARE(outcomes(entryIn(scratch.archive, "Ben").overall), (Counts{5, 1, 0, 1}));
        QCOMPARE(outcomes(entryIn(scratch.archive, "Cleo").overall), (Counts{4, 2, 1, 1}));
    }

    void countsBluffsBallotsAndCatches_data()
    {
        QTest::addColumn<Counts>("deeds"); // Held, escaped, ballots, right, catches made, suffered.
        QTest::addColumn<QStringList>("nemeses");
        QTest::newRow("Ana") << Counts{0, 0, 1, 1, 3, 0} << QStringList();
        QTest::newRow("Ben") << Counts{1, 0, 0, 0, 2, 4} << QStringList{"Ana"};
        QTest::newRow("Cleo") << Counts{1, 1, 1, 1, 1, 2} << QStringList{"Ben"};
        QTest::newRow("Eli") << Counts{0, 0, 1, 0, 0, 0} << QStringList();
    }

    void countsBluffsBallotsAndCatches()
    {
        ScratchArchive scratch(fiveEvenings());
        const FameEntry entry = entryIn(scratch.archive, QTest::currentDataTag());
        const Record &did = entry.overall;
        QTEST((Counts{did.bestCardsHeld, did.bluffsWon, did.ballotsCast, did.ballotsRight, did.catchesMade,
                      did.catchesSuffered}),
              "deeds");
        QTEST(entry.nemeses, "nemeses");
    }

    void filtersByLocalDays()
    {
        ScratchArchive scratch(fiveEvenings());
        const FameEntry ben = entryIn(scratch.archive, "Ben", {.last = {2026, 3, 1}});
        QCOMPARE(ben.overall.matches, 1);
        QCOMPARE(ben.nemeses, (QStringList{"Ana", "Cleo"}));
        QCOMPARE(ben.nemesisCatches, 1);
        const HallOfFame middle = hallOfFame(scratch.archive, {{2026, 3, 2}, {2026, 3, 3}}).value();
        QCOMPARE(middle.matches.size(), 2);
        QCOMPARE(ranked(middle, Measure::Wins), (QStringList{"1 Ben", "2 Cleo", "2 Ana"}));
        QVERIFY(hallOfFame(scratch.archive, {.first = {2026, 3, 6}})->players.isEmpty());
    }

    void ranksEqualsAlike()
    {
        ScratchArchive scratch(fiveEvenings());
        const HallOfFame hall = hallOfFame(scratch.archive).value();
        QCOMPARE(ranked(hall, Measure::Wins), (QStringList{"1 Ana", "2 Cleo", "3 Ben", "4 Dev", "4 Eli"}));
        QCOMPARE(ranked(hall, Measure::Matches), (QStringList{"1 Ben", "2 Ana", "2 Cleo", "4 Dev", "4 Eli"}));
        QCOMPARE(ranked(hall, Measure::WinRate, GameKind::GoodBoy), (QStringList{"1 Ana", "2 Ben", "3 Cleo"}));
        QCOMPARE(ranked(hall, Measure::RightBallots, GameKind::BestCard),
                 (QStringList{"1 Ana", "1 Cleo", "1 Dev", "4 Ben", "4 Eli"}));
    }

    void agreesWithTheReplayedLogs()
    {
        const QList<Replay> replays = season(30, instant("2026-10-23T17:00:00Z"));
        QMap<QString, std::pair<int, int>> expected;
        for (const Replay &match : replays) {
            const Standings standings = standingsOf(match.game.publicView());
            for (const Standing &standing : standings) {
                ++expected[standing.name].first;
                expected[standing.name].second += standing.winner ? 1 : 0;
            }
        }
        ScratchArchive scratch(replays);
        QMap<QString, std::pair<int, int>> counted;
        const HallOfFame hall = hallOfFame(scratch.archive).value();
        for (const FameEntry &entry : hall.players)
            counted[entry.name] = {entry.overall.matches, entry.overall.wins};
        QCOMPARE(hall.matches.size(), 30);
        QCOMPARE(counted, expected);
    }

    void leavesOutAMatchThatUndoReopened()
    {
        Script match("reopened", goodboy::Setup{players(2)});
        ScratchArchive scratch({match.play(goodboy::Catch{0, 1}, Finish()).replay()});
        QCOMPARE(entryIn(scratch.archive, "Ana").overall.wins, 1);
        QVERIFY(scratch.archive.import({match.play(Undo()).replay()}, instant("2026-10-23T17:00:00Z")));
        QVERIFY(hallOfFame(scratch.archive)->players.isEmpty());
    }

    void mergesAndSeparates()
    {
        const auto win = [](const char *name, const char *start) {
            return Script(name, goodboy::Setup{{name, "Ben"}}, start).play(goodboy::Catch{0, 1}, Finish()).replay();
        };
        ScratchArchive scratch(fiveEvenings()
                               + QList{win("Anna", "2026-03-06T18:00:00Z"), win("Annie", "2026-03-07T18:00:00Z")});
        Archive &archive = scratch.archive;
        QVERIFY(mergePlayers(archive, scratch.playerId("Annie"), scratch.playerId("Anna")));
        QVERIFY(mergePlayers(archive, scratch.playerId("Anna"), scratch.playerId("Ana")));
        QCOMPARE(outcomes(entryIn(archive, "Ana").overall), (Counts{6, 5, 3, 3}));
        QCOMPARE(entryIn(archive, "Ben").nemesisCatches, 5);
        QCOMPARE(hallOfFame(archive)->players.size(), 5);
        QVERIFY(!mergePlayers(archive, scratch.playerId("Ana"), scratch.playerId("Annie")));
        QVERIFY(!mergePlayers(archive, scratch.playerId("Ana"), "nobody"));

        QVERIFY(separatePlayer(archive, scratch.playerId("Anna")));
        QCOMPARE(outcomes(entryIn(archive, "Anna").overall), (Counts{1, 1, 1, 1}));
        QCOMPARE(entryIn(archive, "Ana").overall.wins, 4);
    }

    void countsOneMatchForSomeoneWhoLeftAndCameBack()
    {
        ScratchArchive scratch(
            {Script("back", goodboy::Setup{players(3)})
                 .play(Leave{2, 0}, Join{"Cleo"}, goodboy::Catch{0, 1}, goodboy::Catch{1, 0}, Finish())
                 .replay()});
        Archive &archive = scratch.archive;
        QVERIFY(mergePlayers(archive, entryIn(archive, "Cleo (2)").id, entryIn(archive, "Cleo (1)").id));
        QCOMPARE(outcomes(entryIn(archive, "Cleo").overall), (Counts{1, 1, 1, 1}));
    }

    void printsTheSameWhateverASecretMatchHolds()
    {
        const auto printed = [](Seat handler, int catches, const QStringList &options) {
            Script secret("secret", goodboy::Setup{players(4), {.secret = true}, handler});
            for (int count = 0; count < catches; ++count)
                secret.play(goodboy::Catch{handler, 3});
            const ScratchArchive scratch(fiveEvenings() << secret.replay());
            return runTool(programPath(), QStringList{"stats", "--data", scratch.folder.path()} + options).out;
        };
        const QByteArray text = printed(0, 0, {});
        QVERIFY(text.contains("  1  Ana\n"));
        QCOMPARE(printed(1, 3, {}), text);
        const QByteArray json = printed(0, 0, {"--json"});
        QCOMPARE(printed(1, 3, {"--json"}), json);

        const QJsonDocument document = QJsonDocument::fromJson(json);
        const QJsonValue ben = document["players"][2];
        QCOMPARE(ben["name"], "Ben");
        QCOMPARE(ben["matches"], 5);
        QCOMPARE(ben["wins"], 1);
        QCOMPARE(document["players"][0]["wins"], 3);
        QCOMPARE(document["players"][0]["sharedWins"], 1);
        QCOMPARE(ben["games"]["good-boy"]["caughtMostBy"], QJsonArray{"Ana"});
        QCOMPARE(ben["games"]["best-card"]["bestCardsHeld"], 1);
    }
};
GOODCARD_SUITE(StatisticsTest)

} // namespace goodcard::test

#include "StatisticsTest.moc"
