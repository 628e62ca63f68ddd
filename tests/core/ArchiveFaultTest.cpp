#include "tests/core/Shelf.h"
#include "tests/core/Unwritable.h"

#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace goodcard::test {

class ArchiveFaultTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString folder() const { return m_folder->path(); }
    QString file() const { return m_folder->filePath(Archive::fileName); }
    static void execute(Database &database, const QString &sql)
    {
        must(database.attempt([&] { database.run(sql); }));
    }
    void tamper(const QString &sql) const { execute(*must(Database::open(file())), sql); }

    void verifyRefusedUntouched(const QString &words)
    {
        const QByteArray before = bytesOf(file());
        const QString error = errorOf(Archive::open(folder()).and_then(
            [](Archive &&archive) { return archive.import({replayed(bestcard::Setup{players(5)})}, hour(0)); }));
        VERIFY_MENTIONS(error, words);
        VERIFY_MENTIONS(error, QDir::toNativeSeparators(file()));
        QVERIFY(bytesOf(file()) == before);
    }

private slots:
    void init()
    {
        Shelf shelf(m_folder.emplace().path());
        must(shelf.library.import({replayed(goodboy::Setup{players(3)}, {caught(0, 1, 0)}, "trip")}));
    }

    void keepsPlayingOnceAFullDiskHasRoomAgain()
    {
        Shelf shelf(folder());
        const auto match = must(shelf.library.open("trip"));
        const QSignalSpy changed(match.get(), &Match::changed);
        const goodboy::SetCommands large{QStringList(50, QString(200, 'a'))};
        // SQLite reports this limit as it does a full disk.
        execute(shelf.archive().database(), "PRAGMA max_page_count = 1");
        VERIFY_MENTIONS(errorOf(attempt(*match, large)), "is full. Nothing was changed");
        QVERIFY(changed.isEmpty() && match->file().moves.size() == 1);
        execute(shelf.archive().database(), "PRAGMA max_page_count = 100000");
        QVERIFY(attempt(*match, large));
        QCOMPARE(Shelf(folder()).storedMoves("trip").size(), 2);
    }

#ifdef Q_OS_UNIX // Windows has no limit on a file's size, and no modes.
    void dropsAWriteThatTheSystemCutShort()
    {
        Shelf shelf(folder());
        const auto match = must(shelf.library.open("trip"));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{5000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString error = errorOf(attempt(*match, Finish()));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        VERIFY_MENTIONS(error, "Nothing was changed");
        QVERIFY(!isOver(match->publicView()) && !Shelf(folder()).listings().first().over);
        QVERIFY(attempt(*match, Finish()));
    }

    void saysThatAFolderIsReadOnly_data()
    {
        QTest::addColumn<QString>("journal");
        QTest::addColumn<int>("version");
        QTest::newRow("with a rollback journal") << "PERSIST" << 2;
        QTest::newRow("not yet migrated") << "PERSIST" << 1;
        QTest::newRow("as version 1.0 left it") << "WAL" << 1;
    }
    void saysThatAFolderIsReadOnly()
    {
        QFETCH(QString, journal);
        QFETCH(int, version);
        tamper("PRAGMA user_version = " + QString::number(version));
        tamper("PRAGMA journal_mode = " + journal);
        const Unwritable unwritable(folder());
        if (!unwritable.holds())
            QSKIP("This system has no other user to be.");
        verifyRefusedUntouched("read-only");
        QCOMPARE(must(must(Archive::openToRead(folder())).load("trip")).file.moves.size(), 1);
        VERIFY_MENTIONS(errorOf(Archive::open(folder() + "/inside")), "read-only");
    }
#endif

    void saysThatAFileIsInTheWay() { VERIFY_MENTIONS(errorOf(Archive::open(file())), "a file is in the way"); }

    void leavesANewerArchiveAlone()
    {
        tamper("PRAGMA user_version = 3");
        verifyRefusedUntouched("newer Good Card");
    }

    void leavesAnotherProgramsDatabaseAlone()
    {
        QVERIFY(QFile::remove(file()));
        tamper("CREATE TABLE recipes (name)");
        verifyRefusedUntouched("not a Good Card archive");
    }

    void leavesADamagedArchiveAlone()
    {
        const QByteArray whole = bytesOf(file());
        for (const QByteArray &damaged :
             {QByteArray("Dear diary"), whole.first(whole.size() / 2), whole.first(4096).leftJustified(whole.size())}) {
            saved(file(), damaged);
            verifyRefusedUntouched("damaged");
        }
    }

    void opensTheOtherMatchesWhenOneIsDamaged()
    {
        tamper("UPDATE moves SET json = 'smudge'");
        Shelf shelf(folder());
        must(shelf.library.create(bestcard::Setup{players(5)}));
        VERIFY_MENTIONS(errorOf(shelf.library.open("trip")), "trip is damaged: move 1");
        QCOMPARE(must(shelf.library.inProgress()).size(), 1);
    }

    void readsButDoesNotWriteWhileAnotherProgramWrites()
    {
        Shelf shelf(folder());
        const auto match = must(shelf.library.open("trip"));
        execute(shelf.archive().database(), "PRAGMA busy_timeout = 0");
        const auto other = must(Database::open(file()));
        execute(*other, "BEGIN IMMEDIATE");
        QCOMPARE(Shelf(folder()).listings().size(), 1);
        VERIFY_MENTIONS(errorOf(attempt(*match, Finish())), "busy");
        execute(*other, "ROLLBACK");
        QVERIFY(attempt(*match, Finish()));
    }
};
GOODCARD_SUITE(ArchiveFaultTest)

} // namespace goodcard::test

#include "ArchiveFaultTest.moc"
