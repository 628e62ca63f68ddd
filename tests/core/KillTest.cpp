#include "tests/core/Shelf.h"

#include <QJsonDocument>
#include <QProcess>

#include <csignal>

namespace goodcard::test {

class KillTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    static constexpr int killed = SIGKILL;
#else
    static constexpr int killed = 0xF291; // What QProcess::kill ends a program with on Windows.
#endif
    using Acknowledged = QHash<QString, QMap<int, QJsonObject>>;

    /// One kill in five is timed from the launch, to meet an archive that is being made or recovered.
    static void playAndKill(const QString &folder, int seed, Acknowledged &acknowledged)
    {
        Dice dice(seed);
        QProcess player;
        player.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        player.start(QCoreApplication::applicationDirPath() + "/endless_player", {folder, QString::number(seed)});
        QVERIFY(player.waitForStarted() && (dice.roll(5) == 0 || player.waitForReadyRead()));
        player.waitForFinished(dice.roll(100));
        player.kill();
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitCode(), killed);
        while (player.canReadLine()) {
            const QJsonArray line = QJsonDocument::fromJson(player.readLine()).array();
            acknowledged[line[0].toString()].insert(line[1].toInt(), line[2].toObject());
        }
    }

    /// In a copy, so that the next player meets the files just as the kill left them.
    static void verifyKept(const QString &folder, const Acknowledged &acknowledged)
    {
        const QTemporaryDir copy;
        const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
        for (const QFileInfo &file : files)
            QVERIFY(QFile::copy(file.filePath(), copy.filePath(file.fileName())));
        Shelf shelf(copy.path());
        QCOMPARE(shelf.archive().database().value("PRAGMA integrity_check").toString(), "ok");
        for (auto match = acknowledged.begin(); match != acknowledged.end(); ++match) {
            const Log stored = shelf.storedMoves(match.key());
            for (auto move = match->begin(); move != match->end(); ++move)
                QCOMPARE(stored.value(move.key()), move.value());
        }
        const QList<Listing> listings = shelf.listings();
        for (const Listing &listing : listings) {
            const Summary summary = must(shelf.archive().load(listing.id)).game.summary();
            QVERIFY(listing.over == summary.over && listing.players == summary.players);
        }
    }

private slots:
    void everyAcknowledgedMoveSurvives()
    {
        constexpr int killsPerArchive = 5;
        const int kills = std::max(15, qEnvironmentVariableIntValue("GOODCARD_KILLS"));
        qsizetype moveCount = 0;
        for (int seed = 0; seed < kills;) {
            const QTemporaryDir folder;
            Acknowledged acknowledged;
            do {
                playAndKill(folder.path(), ++seed, acknowledged);
                verifyKept(folder.path(), acknowledged);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("seed %1").arg(seed)));
            } while (seed % killsPerArchive != 0 && seed < kills);
            for (const auto &match : std::as_const(acknowledged))
                moveCount += match.size();
        }
        QVERIFY(moveCount > 0);
        qInfo() << kills << "kills kept all" << moveCount << "acknowledged moves";
    }
};
GOODCARD_SUITE(KillTest)

} // namespace goodcard::test

#include "KillTest.moc"
