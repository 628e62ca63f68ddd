#include "core/archive/Backup.h"
#include "core/archive/DailyBackups.h"
#include "tests/core/Host.h"
#include "tests/records/Samples.h"
#include "tests/records/Season.h"
#include "ui/records/Backups.h"

#include <QProgressBar>

namespace goodcard::test {

class SafekeeperTest : public QObject {
    Q_OBJECT

    static QString todaysBackup(Rig &rig)
    {
        return dailyBackupPath(rig.folder(), rig.clock.now().toLocalTime().date());
    }

private slots:
    void putsADeletedFolderBackAndSaysSo()
    {
        Rig rig;
        const QString id = rig.start(goodboy::Setup{players(3)}).id();
        rig.press(Qt::Key_2);
        rig.settings().save();
        QVERIFY(QDir(rig.folder()).removeRecursively());
        rig.clock.advance(std::chrono::seconds(5));
        VERIFY_MENTIONS(rig.text("message"), "All matches are back");
        rig.shoot("put-back");
        rig.restart();
        QCOMPARE(rig.table().id(), id);
        QCOMPARE(rig.match().file().moves.size(), 1);
    }

    void noticesAnotherHistoryWithinFiveSecondsAndSaysWhereItIs()
    {
        Rig rig;
        const QString id = rig.start(goodboy::Setup{awkwardNames()}).id();
        rig.clock.advance(std::chrono::seconds(1));
        ScratchArchive other({replayed(rig.match().file().setup, {caught(0, 2, 0)}, id)});
        rig.press(Qt::Key_2);
        writeOver(folder::archiveIn(rig.folder()), bytesOf(other.path(Archive::fileName)));
        rig.clock.advance(std::chrono::seconds(5));
        VERIFY_MENTIONS(rig.text("message"), "other-versions");
        rig.shoot("other-version");
        QCOMPARE(scoresOf(rig.match().publicView()).first(3), (Numbers{0, 1, 0}));
        QCOMPARE(must(must(Archive::open(rig.folder())).load(id)).file.moves, rig.match().file().moves);
    }

    void theBackupOfASecretMatchIsNeverAMinuteBehind()
    {
        Rig rig;
        const QString id = rig.start(goodboy::Setup{players(3), {.secret = true}}).id();
        const auto backedUp = [&] {
            return Archive::inspect(todaysBackup(rig))
                .and_then([&](Archive &&backup) { return backup.load(id); })
                .map([](const Replay &match) { return match.file.moves.size(); })
                .value_or(0);
        };
        // Steady play does not put it off.
        for (int moves = 1; moves <= 6; ++moves) {
            must(attempt(*must(rig.library().open(id)), Look{0}));
            rig.clock.advance(std::chrono::seconds(10));
            QTRY_VERIFY(backedUp() >= moves - 3);
        }
    }

    void backsUpByItselfAndRecoversInPlay()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{players(3)});
        rig.press(Qt::Key_2);
        QVERIFY(!QFile::exists(todaysBackup(rig)));
        rig.clock.advance(std::chrono::seconds(20));
        QTRY_VERIFY(QFile::exists(todaysBackup(rig)));
        rig.press(Qt::Key_1);
        QVERIFY(table.seatPhone(0, "later than the backup"));

        saved(folder::archiveIn(rig.folder()), QByteArray(10'000, 'x'));
        rig.press(Qt::Key_3);
        QCOMPARE(rig.front()->windowTitle(), "The archive is damaged");
        rig.shoot("recovery-offer");
        rig.press(Qt::Key_Return);
        VERIFY_MENTIONS(rig.text("question"), "Filled in 1 match");
        rig.shoot("recovery-report");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.find("dismiss"));
        rig.press(Qt::Key_3);
        QCOMPARE(scoresOf(rig.match().publicView()), (Numbers{1, 1, 1}));
        QCOMPARE(table.locks().phoneOf(0), "later than the backup");
        QCOMPARE(must(must(Archive::open(rig.folder())).load(table.id())).file.moves.size(), 3);
    }

    void playGoesOnWhileABackupIsRestored()
    {
        Rig rig;
        ScratchArchive from(season(80, rig.clock.now()));
        must(backUp(from.archive, from.path("many.goodcard-backup")));
        Table &table = rig.start(goodboy::Setup{players(3)});
        restoreBackup(rig.desk(), rig.library(), from.path("many.goodcard-backup"));
        QCOMPARE(rig.front()->findChild<QProgressBar *>("progress")->text(), "10 / 80");
        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        rig.shoot("restoring");
        QTRY_VERIFY(rig.text("message").contains("Restored 80 match"));
        QCOMPARE(must(rig.library().archive().list(Archive::All)).size(), 81);
    }

    void aCancelledRestoreSaysWhatIsLeft()
    {
        Rig rig;
        ScratchArchive from(season(25, rig.clock.now()));
        must(backUp(from.archive, from.path("many.goodcard-backup")));
        QVERIFY(rig.find("invitation"));
        restoreBackup(rig.desk(), rig.library(), from.path("many.goodcard-backup"));
        rig.window().findChild<QDialog *>()->reject();
        VERIFY_MENTIONS(rig.text("message"), "Restored 10 matches. It stopped with 15 matches of the backup to go.");
        QVERIFY(!rig.find("invitation"));
    }

    void aNameWithADotGetsItsSuffix()
    {
        Rig rig;
        const QString path = rig.folder() + "/trip 24.12.goodcard-backup";
        rig.trigger("backUp");
        chooseFile(rig, rig.folder() + "/trip 24.12");
        QVERIFY(Archive::inspect(path));

        saved(path, "precious");
        rig.trigger("backUp");
        chooseFile(rig, rig.folder() + "/trip 24.12");
        QCOMPARE(bytesOf(path), "precious");
        rig.click("accept");
        QVERIFY(Archive::inspect(path));
    }
};
GOODCARD_SUITE(SafekeeperTest)

} // namespace goodcard::test

#include "SafekeeperTest.moc"
