#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/table/SeatLocks.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QProcess>

namespace goodcard::test {

/// The scripts in browser/ play the guests, in Chromium. For the host's part they print a command on a line, and
/// get a line back when the window has done it.
class BrowserTest : public QObject {
    Q_OBJECT

    static void obey(Rig &rig, const QString &command, const QString &argument)
    {
        if (command == u"press")
            rig.press(QKeySequence(argument)[0]);
        else if (command == u"restart")
            rig.restart();
        else if (command == u"move")
            QVERIFY(rig.match().submitJson(QJsonDocument::fromJson(argument.toUtf8()).object()));
        else if (command == u"start")
            rig.start(readSetup(QJsonDocument::fromJson(argument.toUtf8()).object()).value());
        else if (command == u"pin")
            QVERIFY(SeatLocks(rig.match(), rig.clock).setPin(0, argument));
        else if (command == u"type")
            rig.type(argument);
        else
            QFAIL(qPrintable(command));
    }

    static void run(const QString &script, const QString &argument, Rig *rig = nullptr)
    {
        QProcess node;
        QEventLoop loop;
        node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        connect(&node, &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
        connect(&node, &QProcess::finished, &loop, &QEventLoop::quit);
        node.start("node", {testsPath("phones/browser/" + script), argument});
        QVERIFY2(node.waitForStarted(), "These tests need Node.js, Chromium and `npm ci`.");
        while (node.state() != QProcess::NotRunning && !QTest::currentTestFailed()) {
            if (!rig || !node.canReadLine()) {
                loop.exec();
                continue;
            }
            const QString line = QString::fromUtf8(node.readLine().trimmed());
            obey(*rig, line.section(' ', 0, 0), line.section(' ', 1));
            node.write("\n");
        }
        QCOMPARE(node.exitStatus(), QProcess::NormalExit);
        QCOMPARE(node.exitCode(), 0);
    }

private slots:
    void sixPhonesAndTheLaptopPlayBestCard()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(7), {.target = 3, .appDeals = true}});
        run("best-card.js", openRoom(rig).toString(), &rig);
        const auto table = rig.view<bestcard::PublicView>();
        QVERIFY(table.over);
        QCOMPARE_GT(table.rounds.size(), 1);
        for (const bestcard::RoundView &round : table.rounds) {
            QCOMPARE(round.ballots.size(), 7);
            QVERIFY(!round.ballots.contains(std::nullopt));
        }
    }

    void aCatchMadeWhileTheAppIsDownArrivesOnce() { run("good-boy.js", programPath()); }

    void everyScreenFitsASmallPhone()
    {
        Rig rig;
        run("screens.js", openRoom(rig).toString(), &rig);
    }
};
GOODCARD_SUITE(BrowserTest)

} // namespace goodcard::test

#include "BrowserTest.moc"
