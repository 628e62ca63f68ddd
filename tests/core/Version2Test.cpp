#include "core/archive/Backup.h"
#include "core/archive/Recovery.h"
#include "core/table/SeatLocks.h"
#include "tests/core/Host.h"

namespace goodcard::test {

/// tests/fixtures/archive-v2.sqlite is frozen: users have its like, so every later Good Card must open it whole.
class Version2Test : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static QString frozen() { return testsPath("fixtures/archive-v2.sqlite"); }
    QString data() const { return m_folder->path(); }

private slots:
    void init() { m_folder.emplace(); }

    void opensWhole_data()
    {
        QTest::addColumn<bool>("asBackup");
        QTest::newRow("as the archive") << false;
        QTest::newRow("as a backup") << true;
    }
    void opensWhole()
    {
        QFETCH(bool, asBackup);
        if (!asBackup)
            saved(folder::archiveIn(data()), bytesOf(frozen()));
        Host host(data());
        if (asBackup)
            QCOMPARE(must(restore(host.archive(), frozen())).added, 3);
        QVERIFY(!must(needsRecovery(data())));
        QCOMPARE(host.listings().size(), 3);

        const MatchFile told = must(loadMatchFile(testsPath("fixtures/good-boy-told-v3.json"))).file;
        QCOMPARE(host.open(told.id).file().moves, told.moves);
        QCOMPARE(winnersOf(host.open(told.id).publicView()), "Dev");

        SeatLocks locks(host.open("weekend"), host.clock);
        QVERIFY(locks.checkPin(0, "1234") && locks.checkPin(1, "2468") && !locks.checkPin(1, "1234"));
        QCOMPARE(locks.seatOfPhone(SeatLocks::phoneWith("token")), 1);

        const QList<Queued> queue = host.open("round").annex().queue;
        QCOMPARE(queue.size(), 1);
        QVERIFY(queue.first().name() == u"Fay" && queue.first().promised && queue.first().stage == Queued::Waiting);
    }

    void remembersItsDeletion()
    {
        {
            Host older(data());
            must(older.library.import({replayed(goodboy::Setup{players(3)}, {}, "deleted")}));
        }
        execute(folder::archiveIn(data()), "UPDATE changes SET at = 1");
        must(keepDailyBackup(data(), QDate::currentDate()));
        saved(folder::archiveIn(data()), bytesOf(frozen()));
        Host host(data());
        host.look();
        QVERIFY(!must(host.archive().contains("deleted")));
    }
};
GOODCARD_SUITE(Version2Test)

} // namespace goodcard::test

#include "Version2Test.moc"
