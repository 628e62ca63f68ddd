#include "core/archive/Recovery.h"
#include "core/archive/Backup.h"
#include "core/archive/DailyBackups.h"
#include "tests/core/Shelf.h"

namespace goodcard::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr int matches = 24;
    static constexpr qsizetype pageBytes = 4096;
    const QDate m_today{2026, 10, 23};
    QTemporaryDir m_model;
    QHash<QString, Log> m_logs;
    QByteArray m_whole;
    std::optional<QTemporaryDir> m_folder;

    QString data() const { return m_folder->path(); }
    QString file() const { return folder::archiveIn(data()); }
    void addBackup() const
    {
        QDir(data()).mkdir(folder::backupsName);
        saved(dailyBackupPath(data(), m_today), bytesOf(dailyBackupPath(m_model.path(), m_today)));
    }
    void tamper(const QString &sql) const
    {
        const auto database = must(Database::open(file()));
        must(database->attempt([&] { database->run(sql); }));
    }
    int wholeMatches() const
    {
        Shelf shelf(data());
        const auto isWhole = [&](const Listing &listing) {
            return listing.over && listing.players == players(5) && shelf.storedMoves(listing.id) == m_logs[listing.id];
        };
        return int(std::ranges::count_if(shelf.listings(), isWhole));
    }

private slots:
    void initTestCase()
    {
        using bestcard::Choice;
        QList<Replay> replays;
        for (int number = 1; number <= matches; ++number) {
            const Log log = repeated(6, roundOf(Choice::centre(), Choice::player(number % 5))) + moves(Finish());
            replays.append(replayed(bestcard::Setup{players(5), {.target = 99}}, log, "m" + QString::number(number)));
            m_logs.insert(replays.last().file.id, replays.last().file.moves);
        }
        Shelf shelf(m_model.path());
        must(shelf.library.import(replays));
        must(shelf.archive().writeAnnex("m1", {{Annex::untoldRow, "1"}}));
        must(keepDailyBackup(m_model.path(), m_today));
        m_whole = bytesOf(folder::archiveIn(m_model.path()));
    }
    void init() { saved(folder::archiveIn(m_folder.emplace().path()), m_whole); }

    void leavesASoundArchiveAlone()
    {
        QVERIFY(must(recover(data(), m_today)).wasSound);
        QVERIFY(bytesOf(file()) == m_whole);
        tamper("PRAGMA user_version = 99");
        VERIFY_MENTIONS(errorOf(recover(data(), m_today)), "newer Good Card");
    }

    void whicheverPageIsLostItSaysWhatIsMissing()
    {
        int pagesThatCostLittle = 0;
        for (qsizetype page = 0; page < m_whole.size() / pageBytes; ++page) {
            const QByteArray damaged =
                QByteArray(m_whole).replace(page * pageBytes, pageBytes, QByteArray(pageBytes, 'x'));
            saved(folder::archiveIn(m_folder.emplace().path()), damaged);
            const Recovered recovered = must(recover(data(), m_today));
            QVERIFY(bytesOf(recovered.damagedFile) == damaged);
            const int whole = wholeMatches();
            QVERIFY(whole >= recovered.saved - recovered.cutShort.size());
            QCOMPARE(recovered.saved + recovered.lost.size(), matches);
            pagesThatCostLittle += whole >= matches - 6 ? 1 : 0;
        }
        // All but the page with most of the set-ups, and those that lead to all set-ups and to all moves.
        QCOMPARE(pagesThatCostLittle, (m_whole.size() / pageBytes) - 3);
    }

    void theBackupFillsIn_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("cut short") << m_whole.first(m_whole.size() - (2 * pageBytes) - 100);
        QTest::newRow("emptied") << QByteArray("");
        QTest::newRow("written over") << QByteArray("Dear diary");
        QTest::newRow("a smudged move") << QByteArray(m_whole).replace(m_whole.lastIndexOf("reveal"), 6, "smudge");
        QTest::newRow("a smudged set-up")
            << QByteArray(m_whole).replace(m_whole.lastIndexOf("target\":99"), 6, "\"\"\"\"\"\"");
        QTest::newRow("deleted") << QByteArray();
    }
    void theBackupFillsIn()
    {
        QFETCH(QByteArray, damaged);
        addBackup();
        saved(dailyBackupPath(data(), m_today.addDays(1)), "a later backup that is damaged too");
        QVERIFY(damaged.isNull() ? QFile::remove(file()) : !saved(file(), damaged).isEmpty());
        const Recovered recovered = must(recover(data(), m_today.addDays(1)));
        QVERIFY(recovered.fromBackup > 0 && recovered.lost.isEmpty() && recovered.cutShort.isEmpty());
        QCOMPARE(wholeMatches(), matches);
        QCOMPARE(std::ranges::count_if(Shelf(data()).listings(), &Listing::untold), 1);
        QVERIFY(must(recover(data(), m_today)).wasSound);
    }

    void readsAFileThatWasCutShortOrIsABackupWithoutItsHead()
    {
        saved(file(), m_whole.chopped(pageBytes));
        QVERIFY(!must(recover(data(), m_today)).wasSound && wholeMatches() >= matches - 6);
        saved(file(), bytesOf(dailyBackupPath(m_model.path(), m_today)).replace(0, 100, QByteArray(100, '\0')));
        VERIFY_MENTIONS(must(recover(data(), m_today)).damagedFile, "damaged-2026-10-23-2.sqlite");
        QCOMPARE(wholeMatches(), matches);
    }

    void anEmptyFileIsDamageOnlyBesideSignsOfUse()
    {
        for (const char *sign : {"settings.ini", "archive.sqlite-wal", "archive.sqlite-journal", "backups"}) {
            saved(m_folder.emplace().filePath(sign), "earlier");
            saved(file(), "");
            VERIFY_MENTIONS(errorOf(Archive::open(data())), "goodcard recover");
            QCOMPARE(bytesOf(m_folder->filePath(sign)), "earlier");
        }
        saved(folder::archiveIn(m_folder.emplace().path()), "");
        QVERIFY(Archive::open(data()));
    }

    void aMissingFileIsNoNewStartBesideItsBackups()
    {
        addBackup();
        QVERIFY(QFile::remove(file()));
        VERIFY_MENTIONS(errorOf(Archive::open(data())), "goodcard recover");
        VERIFY_MENTIONS(errorOf(Archive::openToRead(data())), "goodcard recover");
        QVERIFY(!QFile::exists(file()));
        QVERIFY(QDir(data()).rename(folder::backupsName, "last year"));
        QCOMPARE(wholeMatches(), 0);
    }

    void aFileThatIsEmptiedWhileOpenIsDamaged()
    {
        Shelf shelf(data());
        saved(file(), "");
        VERIFY_MENTIONS(errorOf(shelf.archive().list(Archive::All)), "goodcard recover");
    }

    void oneBadSetUpInABackupStopsNoOtherMatch()
    {
        tamper("UPDATE matches SET setup = '{}' WHERE id = 'm2'");
        const QTemporaryDir other;
        QCOMPARE(must(restore(Shelf(other.path()).archive(), file())), (Restored{.added = matches - 1, .damaged = 1}));
        QCOMPARE(must(restore(Shelf(data()).archive(), dailyBackupPath(m_model.path(), m_today))),
                 (Restored{.continued = 1, .present = matches - 1}));
        QCOMPARE(wholeMatches(), matches);
    }
};
GOODCARD_SUITE(RecoveryTest)

} // namespace goodcard::test

#include "RecoveryTest.moc"
