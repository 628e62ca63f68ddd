#include "core/table/SeatLocks.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/phones/Limits.h"
#include "ui/phones/Server.h"

#include <QDir>
#include <QJsonDocument>

using namespace std::chrono_literals;

namespace goodcard::test {

/// After each test, Ana's phone must still be in play.
class GuardsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<Phone> m_ana;
    QUrl m_url;

    int statusOf(const QByteArray &request) { return Wire(m_url).exchange(request).mid(9, 3).toInt(); }
    QByteArray get(const QByteArray &target, const QByteArray &headers = {})
    {
        return Wire(m_url).get(target, headers);
    }
    QByteArray hello() const
    {
        return QJsonDocument({{"type", "hello"}, {"code", m_url.fileName()}, {"token", tokenOf(9)}}).toJson();
    }

private slots:
    void initTestCase_data() { addCarrierRows(); }

    void init()
    {
        m_rig = std::make_unique<Rig>();
        QVERIFY(m_rig->start(bestcard::Setup{players(5)}).attempt(bestcard::StartRound()));
        m_url = overThisCarrier(openRoom(*m_rig));
        m_ana = std::make_unique<Phone>(m_url, 1);
        QCOMPARE(m_ana->claim(0), "done");
    }

    void cleanup()
    {
        const QString answer = m_ana->ask({{"type", "ballot"}, {"vote", 1}, {"for", "centre"}});
        m_ana.reset();
        m_rig.reset();
        QCOMPARE(answer, "done");
    }

    void servesOnlyThePageUnderAStrictPolicyAndWithin150Kilobytes()
    {
        QByteArray all;
        const QStringList files = QDir(":/web").entryList({"*.js", "*.css"}) + QStringList{"", "theme.css", "icon.svg"};
        for (const QString &file : files) {
            const QByteArray response = Wire(m_url).exchange(get('/' + file.toLatin1()));
            QVERIFY2(response.startsWith("HTTP/1.1 200"), qPrintable(file));
            QVERIFY(response.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
            all += response;
        }
        QCOMPARE_GT(files.size(), 10);
        QCOMPARE_LT(all.size(), 150'000);
        QVERIFY(!all.contains("unsafe-"));
        QVERIFY(!all.contains("Cleo"));
        for (const char *target :
             {"/../drawings/goodcard.svg", "/%2e%2e/main.js", "//main.js", "/settings.ini", "/a.js"})
            QCOMPARE(statusOf(get(target)), 404);
    }

    void letsABrowserKeepThePageOfThisEdition()
    {
        const auto fetch = [this](const QByteArray &target) { return Wire(m_url).exchange(get(target)); };
        const QByteArray edition = fetch("/edition.txt").right(12);
        QVERIFY(fetch("/").contains("src=\"/" + edition + "/main.js\""));
        for (const QByteArray &kept : QByteArrayList{"/", "/ABCDE", '/' + edition + "/main.js"})
            QVERIFY2(fetch(kept).contains("max-age="), kept);
        for (const char *fresh : {"/edition.txt", "/main.js", "/0123456789ab/main.js"})
            QVERIFY2(fetch(fresh).startsWith("HTTP/1.1 200") && fetch(fresh).contains("no-store"), fresh);
    }

    void takesAPostOnlyFromThePageAndForItsOwnStream()
    {
        Wire stream(m_url);
        const QByteArray key = stream.openStream();
        const QByteArray largest = hello().leftJustified(phones::limit::messageBytes);
        QCOMPARE(key.size(), 32);
        QCOMPARE(statusOf(get("/stream", "Origin: http://elsewhere.example\r\n")), 403);
        QCOMPARE(statusOf(postOf(m_url, key, hello()).replace("Origin:", "X:")), 403);
        QCOMPARE(statusOf(postOf(m_url, key, hello()).replace("Origin: http://", "Origin: http://a")), 403);
        QCOMPARE(statusOf(postOf(m_url, key.left(31), hello())), 404);
        QCOMPARE(statusOf(postOf(m_url, key, largest + ' ')), 413);
        QCOMPARE(statusOf(postOf(m_url, key, {}).replace("Content-Length: 0", "Transfer-Encoding: chunked")), 413);
        QCOMPARE(stream.bytesAvailable(), 0);

        Wire inTwoParts(m_url);
        inTwoParts.write(postOf(m_url, key, largest).chopped(1));
        m_ana->tables();
        QVERIFY(inTwoParts.exchange(" ").startsWith("HTTP/1.1 200"));
        QVERIFY(eventually([&] { return stream.peek(100).contains("welcome"); }));
    }

    void checksHostAndOrigin()
    {
        const QByteArray port = QByteArray::number(m_url.port());
        const auto withHost = [](const QByteArray &host) { return "GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n"; };
        QCOMPARE(statusOf(withHost("localhost:" + port)), 200);
        QCOMPARE(statusOf(withHost(phones::localName().toLatin1() + ':' + port)), 200);
        QCOMPARE(statusOf(withHost(phones::localName().toUpper().toLatin1() + ':' + port)), 200);
        QCOMPARE(statusOf(withHost("not-" + phones::localName().toLatin1() + ':' + port)), 403);
        QCOMPARE(statusOf(withHost("elsewhere.example:" + port)), 403);
        QCOMPARE(statusOf(withHost("127.0.0.1:1")), 403);
        QCOMPARE(statusOf(withHost("127.0.0.1:" + port + "/;script-src")), 403);
        QCOMPARE(statusOf("GET / HTTP/1.1\r\n\r\n"), 400);
        QCOMPARE(statusOf(get("/main.js", "Origin: http://elsewhere.example\r\n")), 403);
        for (const char *origin : {"http://elsewhere.example", "null", ""})
            QCOMPARE(statusOf(Wire(m_url).upgrade(origin)), 403);
    }

    void limitsTheHeadAndTakesNoBody()
    {
        const auto ofSize = [this](qsizetype size) {
            return get("/", "X: " + QByteArray(size - get("/", "X: \r\n").size(), 'x') + "\r\n");
        };
        QCOMPARE(statusOf(ofSize(phones::limit::headBytes)), 200);
        QCOMPARE(statusOf(ofSize(phones::limit::headBytes + 1)), 431);
        QCOMPARE(statusOf(get("/", "Content-Length: 1\r\n") + 'x'), 413);
        QCOMPARE(statusOf(get("/", "Content-Length: 99999999999\r\n")), 413);
        QCOMPARE(statusOf(get("/", "Transfer-Encoding: chunked\r\n")), 413);
        QCOMPARE(statusOf(get("/").replace("GET", "POST")), 405);
        QCOMPARE(statusOf("\x16\x03\x01 not HTTP\r\n\r\n"), 400);
    }

    void givesTenSecondsForARequestOrAHello()
    {
        Wire slow(m_url);
        Wire patient(m_url);
        Wire mute(m_url);
        Wire muteStream(m_url);
        muteStream.openStream();
        slow.write("GET / HT");
        patient.write("GET / HT");
        QVERIFY(mute.shakeHands());
        m_rig->clock.advance(9s);
        QVERIFY(patient.exchange(get("/").mid(8)).startsWith("HTTP/1.1 200"));
        m_rig->clock.advance(1s);
        QVERIFY(slow.getsCutOff());
        QVERIFY(mute.getsCutOff());
        QVERIFY(muteStream.getsCutOff());
    }

    void dropsAPhoneThatFallsSilent()
    {
        Phone locked(m_url, 2);
        m_rig->clock.advance(59s);
        m_ana->tables();
        m_rig->clock.advance(1s);
        QVERIFY(locked.getsCutOff());
    }

    void limitsAMessageAndAFrame()
    {
        const QByteArray padding(phones::limit::messageBytes - hello().size(), ' ');
        Wire largest(m_url);
        QVERIFY(largest.shakeHands());
        largest.writeFrame(0x81, hello() + padding);
        QVERIFY(eventually([&] { return largest.peek(100).contains("welcome"); }));

        Wire oneFrame(m_url);
        QVERIFY(oneFrame.shakeHands());
        oneFrame.writeFrame(0x81, {}, phones::limit::messageBytes + 1); // Refused on its header alone.
        QVERIFY(oneFrame.getsCutOff());

        Wire fragments(m_url);
        QVERIFY(fragments.shakeHands());
        fragments.writeFrame(0x01, hello() + padding);
        fragments.writeFrame(0x00, " ");
        QVERIFY(fragments.getsCutOff());
    }

    void limitsConnections()
    {
        std::vector<std::unique_ptr<Wire>> others;
        while (std::ssize(others) < phones::limit::connections - 1) {
            others.push_back(std::make_unique<Wire>(m_url));
            QCoreApplication::processEvents();
        }
        QVERIFY(Wire(m_url).getsCutOff());
        QVERIFY(others.back()->exchange(others.back()->get("/")).startsWith("HTTP/1.1 200"));
        QCOMPARE(statusOf(others.back()->get("/")), 200);
    }

    void letsNoDeviceHoldEveryConnection()
    {
        const QHostAddress greedy("192.0.2.1");
        const QHostAddress modest("192.0.2.2");
        const QList<QHostAddress> peers{greedy, greedy, greedy, modest};
        QCOMPARE(phones::whoGivesWay(peers, QHostAddress("192.0.2.3")), 2);
        QCOMPARE(phones::whoGivesWay(peers, greedy), std::nullopt);
        QCOMPARE(phones::whoGivesWay({greedy, modest}, QHostAddress("192.0.2.3")), std::nullopt);
    }

    void limitsTheRateOfMessages()
    {
        Phone chatty(m_url, 2);
        for (int message = 0; message < 5 * phones::limit::messageBurst; ++message)
            chatty.send({{"type", "ping"}});
        QVERIFY(chatty.getsCutOff());
    }

    void limitsTheBacklogOfAPhoneThatDoesNotRead()
    {
        Lobby &lobby = m_rig->room().lobby();
        m_rig->room().showSetUp(GameKind::GoodBoy);
        for (int seat = 0; seat < goodboy::maxPlayers; ++seat)
            lobby.add({{}, QString::number(seat).leftJustified(maxNameLength, QChar(u'山'))});
        Wire deaf(m_url);
        const QByteArray key = m_url.hasFragment() ? deaf.openStream() : QByteArray();
        QVERIFY(!key.isEmpty() || deaf.shakeHands());
        deaf.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4096);
        deaf.setReadBufferSize(1);
        if (key.isEmpty())
            deaf.writeFrame(0x81, hello());
        else
            QCOMPARE(statusOf(postOf(m_url, key, hello())), 200);
        constexpr int changes = 100;
        for (int change = 0; change < changes; ++change) {
            lobby.rename(0, QString::number(change));
            m_rig->settle();
        }
        deaf.setReadBufferSize(0);
        QVERIFY(deaf.getsCutOff());
        const qsizetype views = deaf.readAll().count(R"("type":"view")");
        QVERIFY2(views > 0 && views < changes, qPrintable(QString::number(views)));
        m_rig->room().showTable();
        m_ana->tables();
    }

    void tellsNoNamesWithoutTheCodeAndSlowsDownGuesses()
    {
        const QUrl wrong = overThisCarrier(m_url.resolved(QUrl("/AAAAA")));
        for (int guess = 0; guess < 3; ++guess)
            QCOMPARE(Phone(wrong, 2).received, {R"({"text":"That is not the room code.","type":"denied"})"});
        QVERIFY(Phone(m_url, 2).denial.startsWith("Too many wrong codes. Try again in 5 second"));
        QCOMPARE(Phone(wrong, 1).table()[u"me"], "Ana");
        m_rig->clock.advance(5s);
        QCOMPARE(Phone(wrong, 2).views, 0);
        QVERIFY(Phone(m_url, 2).denial.startsWith("Too many wrong codes. Try again in 10 second"));
        m_rig->clock.advance(10s);
        QCOMPARE(Phone(m_url.resolved(QUrl(m_url.path().toLower())), 2).table()[u"screen"], "seats");

        Wire rude(m_url);
        QVERIFY(rude.shakeHands());
        rude.writeFrame(0x81, R"({"type":"claim","id":"1","seat":2})");
        QVERIFY(rude.getsCutOff());
        QVERIFY(!rude.readAll().contains("Ben"));
    }

    void asksForThePinAndSlowsDownGuesses()
    {
        const QString bestCard = m_rig->table().id();
        QVERIFY(m_rig->start(goodBoySetup(*m_rig, 5, {.secret = true})).locks().choosePin(1, "2468"));
        Phone ben(m_url, 2);
        for (const char *guess : {"", "1111", "2222"})
            QCOMPARE(ben.claim(1, guess), "That is not the PIN of Ben.");
        QVERIFY(ben.claim(1, "2468").startsWith("Too many wrong PINs."));
        m_rig->clock.advance(5s);
        QCOMPARE(ben.claim(1, "2468"), "done");
        m_rig->room().open(bestCard);
        m_ana->tables(); // Her last ballot goes to the first of them.
    }

    void takesTheSeatFromTheToken()
    {
        Phone other(m_url, 2);
        const QJsonObject ballot{{"type", "ballot"}, {"vote", 1}, {"for", 5}, {"seat", 1}};
        QCOMPARE(other.ask(ballot), "This phone has no seat in that match.");
        QCOMPARE(other.claim(0), "Another phone has that seat.");
        QCOMPARE(other.claim(5), describe(Refusal::NoSuchSeat));
        QCOMPARE(other.claim(1), "done");
        QCOMPARE(other.claim(2), "This phone already has a seat.");
        QCOMPARE(other.ask(ballot), "done");
        QCOMPARE(m_rig->view<bestcard::PublicView>().round->voted, QList({false, true, false, false, false}));
    }

    void refusesARequestThatItNoLongerKnowsOnceAndForAll()
    {
        m_ana->ask({{"type", "dispute"}, {"id", "old"}, {"as", 1}, {"author", 2}, {"entry", 1}});
        QCOMPARE(m_ana->received.last(),
                 R"({"id":"old","text":"This version of Good Card cannot do that.","type":"refused"})");
    }

    void takesNoneOfTheHostsMovesAndNoNonsense()
    {
        const qsizetype moves = m_rig->match().file().moves.size();
        for (const char *type :
             {"close-vote", "verdict", "reveal", "finish", "undo", "adjust", "set-ballots", "tell"}) {
            QCOMPARE(m_ana->ask({{"type", type}, {"for", 2}, {"seat", 1}, {"by", 5}, {"open", true}}),
                     "This version of Good Card cannot do that.");
        }
        for (const QJsonObject &nonsense : {QJsonObject{{"type", ""}}, QJsonObject{{"type", "finish"}, {"id", ""}},
                                            QJsonObject{{"type", "withdraw"}, {"entry", 0}}}) {
            Phone ana(m_url, 1);
            ana.send(nonsense);
            QVERIFY2(ana.getsCutOff(), QJsonDocument(nonsense).toJson());
        }
        Wire binary(m_url);
        QVERIFY(binary.shakeHands());
        binary.writeFrame(0x82, hello());
        QVERIFY(binary.getsCutOff());
        QCOMPARE(m_ana->ask({{"type", "withdraw"}, {"entry", 1}}), "That belongs to the other game.");
        QCOMPARE(m_rig->match().file().moves.size(), moves);
    }
};
GOODCARD_SUITE(GuardsTest)

} // namespace goodcard::test

#include "GuardsTest.moc"
