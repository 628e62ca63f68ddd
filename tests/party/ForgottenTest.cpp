#include "core/archive/Backup.h"
#include "tests/party/Trips.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QListView>

namespace goodcard::test {

using namespace std::chrono_literals;

/// Matches that are left open in October, or fixed in December.
class ForgottenTest : public QObject {
    Q_OBJECT

    static constexpr auto eightWeeks = 56 * 24h;

    static int rows(Rig &rig, const char *list) { return rig.find<QListView>(list)->model()->rowCount(); }
    static void playRound(Table &table)
    {
        const bestcard::Choice ana = bestcard::Choice::player(0);
        QVERIFY(table.attempt(bestcard::StartRound()) && table.attempt(bestcard::Verdict{bestcard::Choice::centre()})
                && table.attempt(bestcard::Reveal{ana}));
    }
    static Recap latestRecap(Rig &rig)
    {
        Archive &archive = rig.library().archive();
        return recapOf(archive, latestParty(archive, rig.clock.now()).value().value()).value();
    }

    /// Each is over, and comes with the time at which it counts.
    static QMap<QString, QDateTime> finishOrFixInDecember(Rig &rig)
    {
        using goodboy::Catch;
        const QDateTime start = rig.clock.now();
        const QDateTime played = start.addSecs(3600);
        QMap<QString, QDateTime> times;
        const auto begin = [&](const Setup &setup, const QDateTime &counts) {
            Table *table = &rig.start(setup);
            rig.room().keep(table, &rig.desk());
            times.insert(table->id(), counts);
            return table;
        };
        const goodboy::Setup open{.players = players(3), .startsAt = start};
        goodboy::Setup timed = open;
        timed.endsAt = start.addSecs(7200);
        Table *cards = begin(bestcard::Setup{players(5), {}, start}, played);
        Table *misrevealed = begin(bestcard::Setup{players(5), {.target = 2}, start}, played);
        Table *unplayed = begin(bestcard::Setup{players(5), {}, start}, start);
        Table *silent = begin(open, played);
        Table *late = begin(timed, timed.endsAt);
        Table *adjusted = begin(open, played);
        Table *reopened = begin(open, played);
        rig.clock.advance(1h);
        playRound(*cards);
        playRound(*misrevealed);
        for (Table *table : {silent, late, adjusted, reopened})
            table->play(Catch{0, 1});
        adjusted->play(Finish());
        reopened->play(Finish());

        rig.clock.advance(eightWeeks);
        adjusted->play(Adjust{2, 1});
        reopened->play(Undo());
        misrevealed->play(Undo());
        misrevealed->play(bestcard::Reveal{bestcard::Choice::player(1)});
        for (Table *table : {cards, unplayed, silent, late, reopened})
            table->play(Finish());
        for (Table *table : {cards, misrevealed, unplayed, silent, late, adjusted, reopened})
            table->tellWinners();
        return times;
    }

    static QMap<QString, QDateTime> timesIn(Archive &archive)
    {
        QMap<QString, QDateTime> times;
        for (const Listing &listing : archive.list(Archive::Finished).value_or(QList<Listing>()))
            times.insert(listing.id, listing.playedAt);
        return times;
    }

private slots:
    void finishingOrFixingLaterDoesNotMoveAMatch()
    {
        Rig rig;
        const QMap<QString, QDateTime> expected = finishOrFixInDecember(rig);
        QCOMPARE(timesIn(rig.library().archive()), expected);
        Table &today = rig.start(goodboy::Setup{.players = {"Uma", "Vik"}, .startsAt = rig.clock.now()});
        QVERIFY(today.attempt(goodboy::Catch{0, 1}) && today.attempt(Finish()));
        const Recap recap = latestRecap(rig);
        QCOMPARE(recap.matches, 1);
        QCOMPARE(recap.labelsOf(recap.champions()), QStringList{"Uma"});
    }

    void playingOnMovesAMatchButJoinsNoParties()
    {
        Rig rig;
        QVERIFY(rig.library().import({catches("october", players(2), {})}));
        Table &table = rig.start(bestcard::Setup{players(5), {}, rig.clock.now()});
        playRound(table);
        rig.clock.advance(eightWeeks);
        playRound(table);
        QVERIFY(table.attempt(Finish()));
        const Recap recap = latestRecap(rig);
        QCOMPARE(recap.matchIds, QStringList{table.id()});
        QCOMPARE(recap.days.first, rig.clock.now().toLocalTime().date());
    }

    void anArchiveOfVersion1CountsByTheSameRulings()
    {
        Rig rig;
        const QMap<QString, QDateTime> expected = finishOrFixInDecember(rig);
        Database &database = rig.library().archive().database();
        QVERIFY(database.write([&] {
            database.run("UPDATE matches SET played_at = ?", {rig.clock.now().toMSecsSinceEpoch()});
            database.run("PRAGMA user_version = 1");
        }));
        const QTemporaryDir readOnly;
        const QString copy = readOnly.filePath(Archive::fileName);
        QVERIFY(backUp(rig.library().archive(), copy) && QFile::setPermissions(copy, QFile::ReadOwner));

        rig.restart();
        QCOMPARE(timesIn(rig.library().archive()), expected);
        ScratchArchive restored;
        QVERIFY(restore(restored.archive, copy));
        QCOMPARE(timesIn(restored.archive), expected);
        Archive read = Archive::openToRead(readOnly.path()).value();
        QCOMPARE(timesIn(read), expected);
    }

    void oneClickPutsAMatchAwayAsItStands()
    {
        Rig rig;
        Table &table = rig.start(
            goodboy::Setup{.players = awkwardNames(), .rules = {.secret = true}, .startsAt = rig.clock.now()});
        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        const QString id = table.id();
        const QByteArray file = table.matchFile();
        rig.room().close();
        rig.clock.advance(6 * 24h);
        rig.restart();
        QVERIFY(!rig.find("putAway"));
        rig.clock.advance(eightWeeks);
        rig.restart();
        rig.shoot("home-forgotten");
        rig.click("putAway");
        rig.shoot("home-put-away");
        rig.restart();
        QVERIFY(!rig.find("putAway") && rig.room().running().isEmpty());
        QCOMPARE(rows(rig, "running"), 0);
        QCOMPARE(rows(rig, "finished"), 1);
        QVERIFY(parties(rig.library().archive())->isEmpty());
        QVERIFY(hallOfFame(rig.library().archive())->players.isEmpty());
        QVERIFY(rig.library().inProgress(Archive::Unfinished)->first()->game().holdsSecrets());

        rig.find("finished")->setFocus();
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.table().id(), id);
        QCOMPARE(rig.table().matchFile(), file);
        QCOMPARE(rig.room().running().size(), 1);
    }
};
GOODCARD_SUITE(ForgottenTest)

} // namespace goodcard::test

#include "ForgottenTest.moc"
