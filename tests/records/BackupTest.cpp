#include "core/archive/Backup.h"
#include "core/archive/Merging.h"
#include "core/stats/HallOfFame.h"
#include "tests/records/Samples.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QSqlRecord>

namespace goodcard::test {

namespace {

/// Every row of every table.
QStringList rowsOf(Archive &archive)
{
    QStringList rows;
    for (const char *table : {"players", "matches", "moves", "seats", "notes", "contents"}) {
        archive.database().each(QStringLiteral("SELECT * FROM %1 ORDER BY 1, 2").arg(table), {},
                                [&](const QSqlQuery &row) {
                                    QStringList cells{table};
                                    for (int column = 0; column < row.record().count(); ++column)
                                        cells.append(row.value(column).toString());
                                    rows.append(cells.join('|'));
                                });
    }
    return rows;
}

Script secretWeekend(const QString &id)
{
    return {id, goodboy::Setup{players(3), {.secret = true}}};
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT
private slots:
    void bringsBackEveryRow()
    {
        const Replay undated = Script({}, bestcard::Setup{players(5)}).replay();
        ScratchArchive from(fiveEvenings() << secretWeekend("secret").play(goodboy::Catch{0, 1}).replay() << undated);
        QVERIFY(from.archive.writeAnnex("secret", {{"pin/1", QByteArray("\0hash", 5)}}));
        QVERIFY(mergePlayers(from.archive, from.playerId("Ana"), from.playerId("Eli")));
        const QTemporaryDir stick;
        const QString path = stick.filePath("Zoë’s 100% 'backup'?.goodcard-backup");
        putFile(path, "an older backup");
        QVERIFY(backUp(from.archive, path));
        const QByteArray bytes = contentsOf(path);

        ScratchArchive to;
        QCOMPARE(restore(to.archive, path).value(), (Restored{.added = 7}));
        QCOMPARE(rowsOf(to.archive), rowsOf(from.archive));
        QCOMPARE(to.archive.annex("secret")->value("pin/1"), QByteArray("\0hash", 5));
        QCOMPARE(restore(to.archive, path).value(), (Restored{.continued = 1, .present = 6}));
        QCOMPARE(rowsOf(to.archive), rowsOf(from.archive));
        QCOMPARE(contentsOf(path), bytes);
        QCOMPARE(QDir(stick.path()).entryList(QDir::Files).size(), 1);
    }

    void neverDestroysWhatIsThere()
    {
        using goodboy::Catch;
        ScratchArchive from({secretWeekend("behind").play(Catch{0, 1}, Catch{1, 2}).replay(),
                             secretWeekend("ahead").replay(), secretWeekend("forked").play(Catch{0, 1}).replay(),
                             secretWeekend("new").replay()});
        for (const char *id : {"behind", "ahead"}) {
            QVERIFY(from.archive.writeAnnex(id, {{"pin/1", "old"}}));
            QVERIFY(from.archive.writeAnnex(id, {{"pin/2", "old"}}));
        }
        QVERIFY(backUp(from.archive, from.path("backup")));

        const Replay forked = secretWeekend("forked").play(Catch{0, 2}).replay();
        ScratchArchive to({secretWeekend("behind").play(Catch{0, 1}).replay(),
                           secretWeekend("ahead").play(Catch{0, 1}).replay(), forked, secretWeekend("own").replay()});
        QVERIFY(to.archive.writeAnnex("behind", {{"pin/1", "new"}}));
        QCOMPARE(restore(to.archive, from.path("backup")).value(),
                 (Restored{.added = 1,
                           .continued = 2,
                           .disagreeing = 1,
                           .otherHistories = {to.path("other-versions/forked-1.goodcard")}}));
        QCOMPARE(to.archive.list(Archive::All)->size(), 5);
        QCOMPARE(to.archive.load("behind")->file.moves.size(), 2);
        QCOMPARE(to.archive.load("ahead")->file.moves.size(), 1);
        QCOMPARE(to.archive.load("forked")->file.moves, forked.file.moves);
        QCOMPARE(to.archive.annex("behind").value(), (QHash<QString, QByteArray>{{"pin/1", "new"}, {"pin/2", "old"}}));
        QCOMPARE(to.archive.annex("ahead")->size(), 2);
    }

    void keepsLaterMerges()
    {
        ScratchArchive scratch(fiveEvenings());
        Archive &archive = scratch.archive;
        QVERIFY(mergePlayers(archive, scratch.playerId("Dev"), scratch.playerId("Eli")));
        QVERIFY(backUp(archive, scratch.path("backup")));
        QVERIFY(separatePlayer(archive, scratch.playerId("Dev")));
        QVERIFY(mergePlayers(archive, scratch.playerId("Eli"), scratch.playerId("Dev")));
        QVERIFY(archive.remove("fourth"));

        QCOMPARE(restore(archive, scratch.path("backup"))->added, 1);
        const FameEntry dev = hallOfFame(archive)->players.last();
        QCOMPARE(dev.name, "Dev");
        QCOMPARE(dev.merged.size(), 1);
        QCOMPARE(dev.overall.ballotsCast, 2);
    }

    void leavesOutAMatchThatTheRulesRefuse()
    {
        ScratchArchive from(fiveEvenings());
        from.archive.database().run("UPDATE moves SET json = '{}' WHERE match = 2");
        QVERIFY(backUp(from.archive, from.path("backup")));
        ScratchArchive to;
        QCOMPARE(restore(to.archive, from.path("backup")).value(), (Restored{.added = 4, .damaged = 1}));
    }

    void refusesWhatIsNoBackup_data()
    {
        ScratchArchive from(fiveEvenings());
        QVERIFY(backUp(from.archive, from.path("backup")));
        const QByteArray good = contentsOf(from.path("backup"));
        constexpr int userVersionByte = 63;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << "cannot be read";
        QTest::newRow("empty") << QByteArray("") << "is empty";
        QTest::newRow("a match file") << writeMatchFile(fiveEvenings().first().file) << "not a Good Card archive";
        QTest::newRow("cut short") << good.first(good.size() / 2) << "damaged";
        QTest::newRow("a page lost") << good.chopped(4096) + QByteArray(4096, '\0') << "damaged";
        QTest::newRow("newer") << QByteArray(good).replace(userVersionByte, 1, "\x7f") << "newer";
    }

    void refusesWhatIsNoBackup()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        ScratchArchive to({secretWeekend("own").replay()});
        if (!bytes.isNull())
            putFile(to.path("backup"), bytes);
        const QStringList before = rowsOf(to.archive);
        const Result<Restored> restored = restore(to.archive, to.path("backup"));
        QVERIFY(!restored);
        QVERIFY2(restored.error().contains(cause), qPrintable(restored.error()));
        QCOMPARE(rowsOf(to.archive), before);
    }

    void restoresAllOrNothing()
    {
        ScratchArchive from(fiveEvenings());
        QVERIFY(backUp(from.archive, from.path("backup")));
        ScratchArchive to;
        to.archive.database().run("CREATE TRIGGER full BEFORE INSERT ON matches WHEN new.id = 'fifth' "
                                  "BEGIN SELECT raise(ABORT, 'no room'); END");
        QVERIFY(!restore(to.archive, from.path("backup")));
        QCOMPARE(rowsOf(to.archive), QStringList());
    }

    void refusesABadPlace()
    {
        ScratchArchive scratch(fiveEvenings());
        QVERIFY(backUp(scratch.archive, scratch.path("no/such/folder")).error().contains("cannot be written"));
        QVERIFY(QFile::link(scratch.path(Archive::fileName), scratch.path("link")));
        for (const char *name : {"archive.sqlite", "archive.sqlite-wal", "link"})
            QVERIFY(backUp(scratch.archive, scratch.path(name)).error().contains("the archive itself"));
        QCOMPARE(scratch.archive.list(Archive::All)->size(), 5);
    }
};
GOODCARD_SUITE(BackupTest)

} // namespace goodcard::test

#include "BackupTest.moc"
