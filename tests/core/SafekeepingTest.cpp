#include "core/archive/Backup.h"
#include "core/archive/DailyBackups.h"
#include "core/archive/Keeper.h"
#include "core/archive/Output.h"
#include "tests/core/Shelf.h"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace goodcard::test {

/// What people and other programs do to a data folder while it is in use.
class SafekeepingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<Shelf> m_shelf;
    std::shared_ptr<Match> m_match;
    const QDate m_today{2026, 10, 23};

    QString data() const { return m_home->filePath("data"); }
    QString file() const { return folder::archiveIn(data()); }
    void play() const { must(attempt(*m_match, Adjust{0, -1})); }
    void close()
    {
        m_match.reset();
        m_shelf.reset();
    }
    static qsizetype movesIn(const QString &folder) { return Shelf(folder).storedMoves("trip").size(); }

private slots:
    void init()
    {
        m_home.emplace();
        must(m_shelf.emplace(data()).library.import({replayed(bestcard::Setup{players(5)}, {}, "trip")}));
        m_match = must(m_shelf->library.open("trip"));
        play();
    }
    void cleanup() { close(); }

    void theOneFileIsTheWholeArchiveBetweenMoves()
    {
        play();
        const QTemporaryDir stick;
        QVERIFY(QFile::copy(file(), folder::archiveIn(stick.path())));
        QCOMPARE(movesIn(stick.path()), 2);
    }

    void aCopyThatIsPutBackIgnoresAStaleLog()
    {
        const QByteArray copy = bytesOf(file());
        Database &database = m_shelf->archive().database();
        must(database.attempt([&] {
            database.run("PRAGMA journal_mode = WAL");
            database.run("DELETE FROM matches");
        }));
        const QByteArray log = bytesOf(file() + "-wal");
        close();
        saved(file(), copy);
        saved(file() + "-wal", log);
        QCOMPARE(movesIn(data()), 1);
    }

    void anOlderCopyWrittenOverItGetsTheOpenMatchBack_data()
    {
        QTest::addColumn<bool>("refreshes");
        QTest::newRow("at the next move") << false;
        QTest::newRow("when the window gets the focus") << true;
    }
    void anOlderCopyWrittenOverItGetsTheOpenMatchBack()
    {
        QFETCH(bool, refreshes);
        const QByteArray copy = bytesOf(file());
        play();
        must(m_match->changeAnnex([](Annex &annex) { annex.seats[0].pin = "kept"; }));
        saved(file(), copy);
        refreshes ? m_shelf->library.refresh() : play();
        QCOMPARE(m_match->file().moves.size(), refreshes ? 2 : 3);
        QCOMPARE(movesIn(data()), m_match->file().moves.size());
        QCOMPARE(Annex::from(must(Shelf(data()).archive().annex("trip"))).seats.value(0).pin, "kept");
    }

    void playsBesideAnOlderGoodCardThatWritesAhead()
    {
        close();
        auto older = must(Database::open(file()));
        must(older->attempt([&] {
            older->run("PRAGMA journal_mode = WAL");
            older->run("UPDATE players SET name = name");
        }));
        must(Shelf(data()).archive().writeAnnex("trip", Annex{.seats = {{0, {.pin = "kept"}}}}.rows()));
        older.reset();
        QCOMPARE(Annex::from(must(Shelf(data()).archive().annex("trip"))).seats.value(0).pin, "kept");
        QCOMPARE(bytesOf(file()).at(18), '\1');
    }

#ifdef Q_OS_UNIX // Elsewhere an open file cannot be taken away.
    void aMovePutsBackAnArchiveThatIsGone_data()
    {
        QTest::addColumn<int>("matches");
        QTest::newRow("folder deleted") << 1;
        QTest::newRow("folder moved") << 1;
        QTest::newRow("file deleted") << 1;
        QTest::newRow("another in its place") << 2;
    }
    void aMovePutsBackAnArchiveThatIsGone()
    {
        const QByteArray how = QTest::currentDataTag();
        must(m_match->changeAnnex([](Annex &annex) { annex.seats[0].pin = "kept"; }));
        if (how == "folder moved")
            QVERIFY(QDir().rename(data(), m_home->filePath("elsewhere")));
        else
            QVERIFY(how == "file deleted" ? QFile::remove(file()) : QDir(data()).removeRecursively());
        if (how == "another in its place")
            must(Shelf(data()).library.create(goodboy::Setup{players(2)}));
        play();
        QVERIFY(m_shelf->archive().keeper().takeNews().wasMended);
        play();
        QVERIFY(!m_shelf->archive().keeper().takeNews().wasMended);
        QCOMPARE(movesIn(data()), 3);
        QTEST(int(Shelf(data()).listings().size()), "matches");
        QCOMPARE(Annex::from(must(Shelf(data()).archive().annex("trip"))).seats.value(0).pin, "kept");
    }

    void anArchiveIsPutBackWithoutAMove()
    {
        const QByteArray before = bytesOf(file());
        m_shelf->library.refresh();
        QVERIFY(bytesOf(file()) == before);
        QVERIFY(QDir(data()).removeRecursively());
        m_shelf->library.refresh();
        QCOMPARE(movesIn(data()), 1);
    }

    void noMoveIsShownUntilItCanBePutBack()
    {
        QVERIFY(QDir(data()).removeRecursively());
        saved(data(), "in the way");
        VERIFY_MENTIONS(errorOf(attempt(*m_match, Finish())), "a file is in the way");
        QCOMPARE(m_match->file().moves.size(), 1);
        QVERIFY(QFile::remove(data()));
        play();
        QCOMPARE(movesIn(data()), 2);
    }

    void noOutputReplacesAPipeOrGoesThroughALink()
    {
        const QString pipe = m_home->filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_MENTIONS(errorOf(writeWhole(pipe, "x")), "not an ordinary file");
        VERIFY_MENTIONS(errorOf(backUp(m_shelf->archive(), pipe)), "not an ordinary file");
        VERIFY_MENTIONS(errorOf(restore(m_shelf->archive(), pipe)), "not an ordinary file");
        QVERIFY(QFile::link(file() + "-wal", m_home->filePath("dangling")));
        QVERIFY(QFile::link(data(), m_home->filePath("folder")));
        for (const char *name : {"dangling", "folder/archive.sqlite"})
            VERIFY_MENTIONS(errorOf(writeWhole(m_home->filePath(name), "x")), "the archive itself");
    }
#endif

    void noOutputReplacesAnArchive()
    {
        for (const char *suffix : folder::databaseSuffixes)
            VERIFY_MENTIONS(errorOf(writeWhole(data() + "/../data/archive.sqlite" + suffix, "x")),
                            "the archive itself");
        VERIFY_MENTIONS(errorOf(writeWhole(data(), "x")), "not an ordinary file");
        QVERIFY(writeWhole(file() + ".png", "x"));
        QVERIFY(backUp(m_shelf->archive(), folder::archiveIn(m_home->path())));
        QCOMPARE(movesIn(m_home->path()), 1);
    }

    void keepsABackupForEachOfAFewDaysWithChanges()
    {
        const auto changeOn = [&](QDate day) {
            play();
            QFile archive(file());
            QVERIFY(archive.open(QIODevice::Append)
                    && archive.setFileTime(day.startOfDay(), QFile::FileModificationTime));
            must(keepDailyBackup(data(), day));
        };
        changeOn(m_today.addYears(50));
        changeOn(m_today);
        must(keepDailyBackup(data(), m_today.addDays(1)));
        QCOMPARE(dailyBackups(data(), m_today.addDays(1)),
                 (QStringList{dailyBackupPath(data(), m_today), dailyBackupPath(data(), m_today.addYears(50))}));
        for (int day = 1; day <= 6; ++day)
            changeOn(m_today.addDays(day));
        const QStringList kept = dailyBackups(data(), m_today.addDays(6));
        QCOMPARE(kept.size(), dailyBackupsKept);
        QCOMPARE(kept.last(), dailyBackupPath(data(), m_today.addDays(2)));
        QCOMPARE(must(must(Archive::inspect(kept.first())).load("trip")).file.moves.size(), 9);
    }

    void anArchiveThatNeverHadAMatchGetsNoBackup()
    {
        const QTemporaryDir unused;
        must(Archive::open(unused.path()));
        must(keepDailyBackup(unused.path(), m_today));
        QVERIFY(dailyBackups(unused.path(), m_today).isEmpty());
    }
};
GOODCARD_SUITE(SafekeepingTest)

} // namespace goodcard::test

#include "SafekeepingTest.moc"
