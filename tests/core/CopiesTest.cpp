#include "core/archive/Backup.h"
#include "core/archive/Merging.h"
#include "core/archive/Recovery.h"
#include "tests/core/Host.h"

namespace goodcard::test {

/// Whenever two copies of the archive meet, the result has everything from both.
class CopiesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Host> m_host;
    const QDate m_today{2026, 10, 23};
    const goodboy::Setup m_open{players(4), {.marksToLose = 9}};
    const goodboy::Setup m_secret{players(4), {.marksToLose = 9, .secret = true}};
    const Log m_four{caught(0, 1, 1), caught(1, 2, 2), caught(2, 3, 3), caught(3, 0, 4)};

    QString data() const { return m_folder->path(); }
    QString file() const { return folder::archiveIn(data()); }
    QString backup(int day = 0) const { return dailyBackupPath(data(), m_today.addDays(day)); }
    static Log logIn(const QString &path, const QString &id = "trip")
    {
        return must(must(Archive::inspect(path)).load(id)).file.moves;
    }
    static qsizetype matchesIn(const QString &path)
    {
        return must(must(Archive::inspect(path)).list(Archive::All)).size();
    }
    void add(const Setup &setup, const Log &log, const QString &id)
    {
        must(m_host->library.import({replayed(setup, log, id)}));
    }
    void play(const Log &log, const QString &id = "trip")
    {
        m_host->clock.set(hour(9));
        for (const QJsonObject &move : log)
            must(attempt(m_host->open(id), move));
    }
    Log shown() { return m_host->open("trip").file().moves; }
    void quit(int day = 0)
    {
        must(m_host->keeper().meetBackups());
        m_host->backUp(m_today.addDays(day));
        m_host.reset();
    }
    /// The archive as it would be if those moves had been made on another laptop.
    QByteArray elsewhere(const Log &log, const QString &id = "trip") const
    {
        const QTemporaryDir other;
        saved(folder::archiveIn(other.path()), bytesOf(file()));
        Host host(other.path());
        host.clock.set(hour(9));
        for (const QJsonObject &move : log)
            must(attempt(host.open(id), move));
        return bytesOf(folder::archiveIn(other.path()));
    }
    void asVersion1(const QString &path) const
    {
        for (const char *sql :
             {"DROP TABLE changes", "ALTER TABLE moves DROP COLUMN checksum", "PRAGMA user_version = 1"})
            execute(path, sql);
    }
    static void addVersions()
    {
        QTest::addColumn<bool>("isOld");
        QTest::newRow("with checksums") << false;
        QTest::newRow("version 1") << true;
    }

private slots:
    void init()
    {
        m_host.emplace(m_folder.emplace().path());
        add(m_open, {}, "trip");
    }
    void cleanup() { m_host.reset(); }

    void anOlderCopyPutBackWhileClosedIsFilledIn_data()
    {
        QTest::addColumn<bool>("starts");
        QTest::newRow("at the start") << true;
        QTest::newRow("by recover") << false;
    }
    void anOlderCopyPutBackWhileClosedIsFilledIn()
    {
        QFETCH(bool, starts);
        const QByteArray older = bytesOf(file());
        for (int number = 0; number < 10; ++number)
            add(m_open, moves(m_four, Finish()), "m" + QString::number(number));
        play(m_four);
        quit();
        writeOver(file(), older);
        must(keepDailyBackup(data(), m_today));
        QCOMPARE(matchesIn(backup()), 11);
        if (starts) {
            writeOver(file(), older);
            m_host.emplace(data());
            QCOMPARE(shown().size(), 4); // Before the backups have been read.
            m_host->look();
            QVERIFY(m_host->keeper().takeNews().wasMended);
        } else {
            const Recovered recovered = must(recover(data(), m_today));
            QVERIFY(!recovered.wasSound && recovered.fromBackup == 11);
        }
        QCOMPARE(matchesIn(file()), 11);
        QCOMPARE(logIn(file()).size(), 4);
    }

    void anOlderCopyWrittenInJustBeforeQuittingCostsNothing()
    {
        const QByteArray older = bytesOf(file());
        play(m_four);
        const Log log = shown();
        m_host->matches.clear();
        writeOver(file(), older);
        quit();
        QCOMPARE(logIn(file()), log);
        QCOMPARE(logIn(backup()), log);
    }

    void theBackupGetsWhatWasShownEvenIfTheFileIsRuined()
    {
        play(m_four);
        writeOver(file(), "Dear diary");
        QVERIFY(!m_host->keeper().catchUp());
        m_host->backUp(m_today);
        QCOMPARE(logIn(backup()), shown());
    }

    void theHistoryThatWasShownCountsAndTheOtherIsKept()
    {
        const QByteArray diverged = elsewhere({caught(0, 3, 1), caught(3, 2, 2)});
        play(m_four.first(2));
        const Log ours = shown();
        writeOver(file(), diverged);
        const Log theirs = logIn(file());
        play({m_four[2]});
        QCOMPARE(logIn(file()), ours + Log{shown().last()});
        QCOMPARE(otherHistoriesIn(data()), QList<Log>(1, theirs));
        const QStringList told = m_host->keeper().takeNews().otherHistories;
        QCOMPARE(told.size(), 1);

        // Also when the window no longer holds it, and the other history comes back.
        const Log log = shown();
        quit();
        writeOver(file(), diverged);
        m_host.emplace(data()).look();
        QCOMPARE(shown(), log);
        QCOMPARE(otherHistoriesIn(data()).size(), 1);
        QVERIFY(must(m_host->library.import({must(loadMatchFile(told.first()))})).first() != "trip");
    }

    void aDamagedMoveIsMendedFromAnyBackup_data() { addVersions(); }
    void aDamagedMoveIsMendedFromAnyBackup()
    {
        QFETCH(bool, isOld);
        add(m_open, {}, "other");
        play(m_four.first(2));
        m_host->backUp(m_today);
        play(m_four.sliced(2));
        const Log log = shown();
        m_host.reset();
        if (isOld) {
            asVersion1(file());
            asVersion1(backup());
        }
        execute(file(), "UPDATE moves SET json = 'smudge' WHERE number = 2");
        for (int day = 1; day <= 7; ++day) {
            m_host.emplace(data());
            play({caught(day % 2, 1 - day % 2, day)}, "other");
            folder::setModified(file(), hour(24 * day));
            m_host->backUp(m_today.addDays(day));
        }
        m_host.reset();
        QVERIFY(!QFile::exists(backup()));
        QCOMPARE(logIn(backup(7)), log);
        const Recovered recovered = must(recover(data(), m_today.addDays(7)));
        QVERIFY(recovered.lost.isEmpty());
        QCOMPARE(logIn(file()), log);
    }

    void aChangedDigitIsDamage_data() { addVersions(); }
    void aChangedDigitIsDamage()
    {
        QFETCH(bool, isOld);
        const Log log = moves(Adjust{0, 3}, Adjust{1, 5}, Finish());
        add(bestcard::Setup{players(5)}, log, "evening");
        quit();
        if (isOld) {
            asVersion1(file());
            asVersion1(backup());
        }
        execute(file(), "UPDATE moves SET json = replace(json, '3', '8') WHERE number = 1");
        QVERIFY(logIn(file(), "evening") != log);
        const Recovered recovered = must(recover(data(), m_today));
        QVERIFY(recovered.wasDamaged && recovered.fromBackup == 1 && recovered.otherHistories.isEmpty());
        QCOMPARE(logIn(file(), "evening"), log);
        QVERIFY(must(recover(data(), m_today)).wasSound);
    }

    void aDamagedMatchIsMendedWhenItIsOpened()
    {
        play(moves(m_four, Finish()));
        const Log log = shown();
        quit();
        execute(file(), "UPDATE moves SET json = 'smudge' WHERE number = 2");
        m_host.emplace(data());
        QCOMPARE(shown(), log);
    }

    void aSecretMatchComesBackWithItsEntriesAndPinsAndAWarning()
    {
        add(m_secret, {}, "secret");
        m_host->backUp(m_today);
        play(m_four, "secret");
        must(m_host->open("secret").changeAnnex([](Annex &annex) { annex.seats[0].pin = "kept"; }));
        quit();
        writeOver(file(), "");
        QVERIFY(must(recover(data(), m_today)).cutShort.contains("secret"));
        const Match &match = m_host.emplace(data()).open("secret");
        QCOMPARE(match.file().moves.size(), 4);
        QCOMPARE(match.annex().seats.value(0).pin, "kept");
    }

    void emptyAndMisdatedBackupsPushNothingOut()
    {
        const QByteArray older = bytesOf(file());
        play(m_four);
        const Log log = shown();
        quit(5000);
        for (int day = 1; day <= 6; ++day)
            saved(backup(-day), day % 2 == 0 ? "" : "no backup");
        saved(backup(), "");
        writeOver(file(), "");
        must(recover(data(), m_today));
        QCOMPARE(logIn(file()), log);

        for (int day = 0; day < 6; ++day) {
            writeOver(file(), older);
            must(keepDailyBackup(data(), m_today.addDays(day)));
        }
        for (int day = 1; day < 6; ++day)
            QCOMPARE(logIn(backup(day)), log);
    }

    void aLostPhoneStaysOffItsSeat_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"healed", "restored", "filled in", "played on elsewhere", "reset in the other history"})
            QTest::newRow(way) << way;
    }
    void aLostPhoneStaysOffItsSeat()
    {
        QFETCH(QString, way);
        add(m_secret, {}, "secret");
        must(m_host->open("secret").changeAnnex([](Annex &annex) { annex.seats[0] = {.pin = "1", .phone = "lost"}; }));
        const QByteArray before = way == u"played on elsewhere" ? elsewhere(m_four, "secret") : bytesOf(file());
        m_host->resetSeat("secret", 0);
        const QString withReset = saved(m_folder->filePath("with reset"), bytesOf(file()));
        if (way == u"healed" || way == u"played on elsewhere") {
            writeOver(file(), before);
        } else {
            quit();
            writeOver(file(), before);
            if (way != u"filled in")
                QVERIFY(QFile::remove(backup()));
            m_host.emplace(data());
            if (way == u"reset in the other history")
                play(m_four, "secret");
            if (way != u"filled in")
                must(restore(m_host->archive(), withReset));
        }
        m_host->look();
        const SeatAnnex seat = Annex::from(must(Shelf(data()).archive().annex("secret"))).seats.value(0);
        QVERIFY(seat.phone.isEmpty() && seat.pin.isEmpty());
    }

    void aDeletionIsRememberedUntilARestoreByHand()
    {
        play(m_four);
        m_host->backUp(m_today);
        const QByteArray older = bytesOf(file());
        must(m_host->library.remove("trip"));
        writeOver(file(), older);
        quit();
        QCOMPARE(matchesIn(file()), 0);
        for (const QByteArray &bytes : {older, QByteArray("Dear diary")}) {
            writeOver(file(), bytes);
            must(recover(data(), m_today));
            QCOMPARE(matchesIn(file()), 0);
        }

        QCOMPARE(must(restore(m_host.emplace(data()).archive(), backup())).added, 1);
        quit();
        writeOver(file(), "");
        must(recover(data(), m_today));
        QCOMPARE(logIn(file()).size(), 4);
    }

    void aDeletionThatWasUndoneElsewhereCostsTheWindowNothing()
    {
        const QTemporaryDir other;
        const QString theirs = saved(folder::archiveIn(other.path()), bytesOf(file()));
        {
            Host host(other.path());
            must(host.library.remove("trip"));
            must(restore(host.archive(), file()));
        }
        play(m_four);
        writeOver(file(), bytesOf(theirs));
        m_host->look();
        QCOMPARE(logIn(file()).size(), 4);
    }

    void aMergeAndASeparationAreRemembered()
    {
        const QStringList ids = m_host->open("trip").playerIds();
        const auto idsAfterPuttingBack = [&](const QByteArray &bytes) {
            m_host->library.reloadAll();
            writeOver(file(), bytes);
            m_host->look();
            return must(m_host->archive().load("trip")).file.playerIds;
        };
        const QByteArray apart = bytesOf(file());
        must(mergePlayers(m_host->archive(), ids[0], ids[1]));
        const QByteArray merged = bytesOf(file());
        QCOMPARE(idsAfterPuttingBack(apart).first(), ids[1]);
        must(separatePlayer(m_host->archive(), ids[0]));
        QCOMPARE(idsAfterPuttingBack(merged), ids);
    }

    void aRestoreDoesNotTellWhetherASecretMatchWentOn()
    {
        add(m_secret, {}, "secret");
        QStringList reports;
        for (const Log &further : {Log(), m_four}) {
            const QString path = saved(m_folder->filePath("by hand"), elsewhere(further, "secret"));
            reports.append(describe(must(restore(m_host->archive(), path))));
        }
        QCOMPARE(logIn(file(), "secret").size(), 4);
        QCOMPARE(reports.first(), reports.last());
    }

    void aSubcommandsWriteIsNoMishap()
    {
        play(m_four);
        m_host->backUp(m_today);
        must(Shelf(data()).library.import({replayed(m_open, {}, "other")}));
        m_host->look();
        QVERIFY(!m_host->keeper().takeNews().wasMended);
    }
};
GOODCARD_SUITE(CopiesTest)

} // namespace goodcard::test

#include "CopiesTest.moc"
