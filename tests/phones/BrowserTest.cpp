#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/common/Languages.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QProcess>

namespace goodcard::test {

/// The scripts in browser/ play the guests, in Chromium or the browser that GOODCARD_BROWSER names. For the host's part
/// they print a command on a line, and get a line back when the window has done it.
class BrowserTest : public QObject {
    Q_OBJECT

    /// The table's answer in a telling: a word, or the number of a seat.
    static Attempt answer(Teller &teller, const QString &word)
    {
        if (word == u"end")
            return teller.endGame();
        if (word == u"begin")
            return teller.ask(Telling::WhatHappened);
        if (word == u"found")
            return teller.ask(Telling::WhoFoundIt);
        if (word == u"kept")
            return teller.stillHasIt();
        if (word == u"yes" || word == u"no")
            return teller.settleNote(word == u"yes");
        if (word == u"right")
            return teller.nameWinners();
        return teller.name(word.toInt() - 1);
    }

    template <class Move> static bool playAs(Table &table, const QJsonObject &json)
    {
        const Result<Stamped<Move>> read = readMove<Move>(json);
        return read && std::visit([&](const auto &move) { return table.play(move); }, read->move);
    }

    static bool play(Table &table, const QJsonObject &json)
    {
        return table.kind() == GameKind::GoodBoy ? playAs<goodboy::Move>(table, json)
                                                 : playAs<bestcard::Move>(table, json);
    }

    static QByteArray obey(Rig &rig, const QString &command, const QString &argument)
    {
        const QJsonObject json = QJsonDocument::fromJson(argument.toUtf8()).object();
        bool done = true;
        if (command == u"moves")
            return QJsonDocument(QJsonDocument::fromJson(writeMatchFile(rig.match().file()))[u"moves"].toArray())
                .toJson(QJsonDocument::Compact);
        if (command == u"press")
            rig.press(QKeySequence(argument)[0]);
        else if (command == u"type")
            rig.type(argument);
        else if (command == u"restart")
            rig.restart();
        else if (command == u"advance")
            rig.clock.advance(std::chrono::seconds(argument.toInt()));
        else if (command == u"start")
            rig.start(readSetup(json).value());
        else if (command == u"tell")
            done = bool(answer(rig.table().teller(), argument));
        else if (command == u"winners")
            rig.table().tellWinners();
        else if (command == u"story")
            rig.table().teller().showStory(argument.toInt());
        else if (command == u"reset")
            done = resetSeat(rig, argument.toInt() - 1);
        else
            done = command == u"move" && play(rig.table(), json);
        QTest::qVerify(done, qPrintable(command + ' ' + argument), "", __FILE__, __LINE__);
        return {};
    }

    static void run(const QString &script, const QStringList &arguments, Rig *rig = nullptr)
    {
        QProcess node;
        QEventLoop loop;
        node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        connect(&node, &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
        connect(&node, &QProcess::finished, &loop, &QEventLoop::quit);
        node.start("node", QStringList(testsPath("phones/browser/" + script)) + arguments);
        QVERIFY2(node.waitForStarted(), "These tests need Node.js, Chromium and `npm ci`.");
        while (node.state() != QProcess::NotRunning && !QTest::currentTestFailed()) {
            if (!rig || !node.canReadLine()) {
                loop.exec();
                continue;
            }
            const QString line = QString::fromUtf8(node.readLine().trimmed());
            node.write(obey(*rig, line.section(' ', 0, 0), line.section(' ', 1)) + '\n');
        }
        node.terminate(); // Unlike being killed, this lets it close its browser.
        node.waitForFinished();
        QCOMPARE(node.exitStatus(), QProcess::NormalExit);
        QCOMPARE(node.exitCode(), 0);
    }

private slots:
    void sixPhonesAndTheLaptopPlayBestCard_data()
    {
        QTest::addColumn<QString>("sockets");
        QTest::newRow("open") << "open";
        QTest::newRow("blocked") << "blocked";
    }

    void sixPhonesAndTheLaptopPlayBestCard()
    {
        QFETCH(QString, sockets);
        Rig rig;
        rig.start(bestcard::Setup{players(7), {.target = 3, .appDeals = true}});
        run("best-card.js", {openRoom(rig).toString(), sockets}, &rig);
        const auto table = rig.view<bestcard::PublicView>();
        QVERIFY(table.over);
        QCOMPARE_GT(table.rounds.size(), 1);
        for (const bestcard::RoundView &round : table.rounds) {
            QCOMPARE(round.ballots.size(), 7);
            QVERIFY(!round.ballots.contains(std::nullopt));
        }
    }

    void sevenPhonesPlayAMatchAndItsRematchWithoutTheLaptop() { run("sofa.js", {programPath()}); }

    void aCatchMadeWhileTheAppIsDownArrivesOnce() { run("laptop-away.js", {programPath()}); }

    void eightPhonesPlayASecretWeekend()
    {
        Rig rig;
        goodboy::Setup setup = goodBoySetup(rig, 8, {.secret = true, .followCard = true});
        setup.firstHandler = 6;
        rig.start(setup);
        run("weekend.js", {openRoom(rig).toString()}, &rig);
        QVERIFY(rig.state().result);
        const auto result = std::get<goodboy::FinalView>(*rig.state().result);
        QStringList story;
        for (const goodboy::Event &event : result.table.card->events)
            story.append(players(8).at(event.fact.author) + '>' + players(8).at(event.fact.other));
        QCOMPARE(story.join(' '), "Gus>Dev Dev>Ben Ben>Gus Gus>Ana Ana>Hal Hal>Dev Dev>Cleo Cleo>Fay Fay>Cleo");
        QCOMPARE(result.table.card->events.at(4).fact.details.quote, "could you grab my towel?");
        QCOMPARE(result.readings.size(), 1);
    }

    void aPhoneIsGreetedAndItsPlayerComesBack()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 4));
        run("known.js", {openRoom(rig).toString()}, &rig);
        QCOMPARE(rig.room().lobby().names(), QStringList{"Cleo"});
    }

    void aPhoneFollowsTheCeremony()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 2));
        run("ceremony.js", {openRoom(rig).toString()}, &rig);
    }

    void aTvShowsTheShowAndReconnects()
    {
        Rig rig;
        rig.start(bestcard::Setup{awkwardNames()});
        run("tv.js", {openRoom(rig).toString()}, &rig);
    }

    void aTapDoesWhatTheThumbMeant()
    {
        Rig rig;
        run("thumbs.js", {openRoom(rig).toString()}, &rig);
    }

    void everyScreenFitsASmallPhoneInEveryLanguage()
    {
        Rig rig;
        run("screens.js", QStringList(openRoom(rig).toString()) + availableLanguages(), &rig);
    }
};
GOODCARD_SUITE(BrowserTest)

} // namespace goodcard::test

#include "BrowserTest.moc"
