#include "core/table/Room.h"
#include "core/table/SeatLocks.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/phones/PhoneService.h"
#include "ui/projector/Feed.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTranslator>

using namespace std::chrono_literals;

namespace goodcard::test {

class JoiningTest : public QObject {
    Q_OBJECT

    static bool listens(const QUrl &url) { return Wire(url).state() == QAbstractSocket::ConnectedState; }

private slots:
    void theHostTurnsPhonesOnFreesASeatAndTurnsThemOff()
    {
        Rig rig;
        rig.start(bestcard::Setup{awkwardNames()});
        rig.press(Qt::Key_F9);
        QCOMPARE(rig.room().state().invitation, Invitation());
        rig.shoot("phones-off");
        rig.press(Qt::Key_Return);
        const QUrl url = rig.room().state().invitation.url;
        QCOMPARE(url.host(), "127.0.0.1");
        QCOMPARE(rig.text("address"), url.authority());
        QCOMPARE(rig.text("roomCode"), "Room code: " + url.fileName());

        Phone old(url, 1);
        Phone other(url, 2);
        QVERIFY(!rig.find("seat1")->isEnabled());
        QCOMPARE(old.claim(0), "done");
        rig.shoot("phones-on");
        rig.press(Qt::Key_1);
        QCOMPARE(old.table()[u"screen"], "seats");
        QCOMPARE(other.claim(0), "done");
        QCOMPARE(old.ask({{"type", "look"}}), "This phone has no seat in that match.");

        rig.click("phonesOff");
        QVERIFY(other.getsCutOff());
        QVERIFY(!listens(url));
        QVERIFY(!rig.table().locks().hasPhone(0));
        rig.restart();
        QCOMPARE(rig.room().state().invitation, Invitation());
    }

    void movingASecretSeatTakesTwoOtherPins()
    {
        Rig rig;
        SeatLocks locks = rig.start(goodBoySetup(rig, 3, {.secret = true})).locks();
        QVERIFY(locks.choosePin(1, "1111") && locks.choosePin(2, "2222"));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        rig.press(Qt::Key_F9);
        rig.click("seat1");
        QVERIFY(locks.hasPhone(0));
        rig.enter("firstPin", "1111");
        rig.enter("secondPin", "2222");
        rig.click("accept");
        QCOMPARE(ana.table()[u"screen"], "seats");
        QCOMPARE(rig.view<goodboy::PublicView>().pinResets.size(), 1);
    }

    void comesBackOnTheSamePortOnlyWhileThePartyLasts()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const QUrl url = openRoom(rig);
        QCOMPARE(Phone(url, 1).claim(0), "done");
        rig.restart();
        QCOMPARE(rig.room().state().invitation.url, url.toString());
        QCOMPARE(Phone(url, 1).table()[u"me"], "Ana");
        QVERIFY(rig.table().attempt(Finish()));
        rig.clock.advance(25h);
        rig.restart();
        QVERIFY(!listens(url));
    }

    void guestsSignUpDuringSetUpAndKeepTheirSeatsInARematch()
    {
        Rig rig;
        Room &room = rig.room();
        Lobby &lobby = room.lobby();
        room.showSetUp(GameKind::BestCard);
        for (const char *name : {"Ana", "Sam", "Cleo", "Dev"})
            lobby.add({{}, name});
        const QUrl url = openRoom(rig);
        Phone first(url, 1);
        Phone second(url, 2);
        QCOMPARE(first.ask({{"type", "sign-up"}, {"name", "Sam"}, {"line", 2}}), "done");
        QCOMPARE(second.ask({{"type", "sign-up"}, {"name", "Sam"}, {"line", 2}}), "Another phone has that seat.");
        QCOMPARE(second.ask({{"type", "sign-up"}, {"name", " "}}), describe(Refusal::BadName));
        for (int repeat = 0; repeat < 2; ++repeat)
            QCOMPARE(second.ask({{"type", "sign-up"}, {"name", " Sam"}}), "done");
        QCOMPARE(lobby.names(), QStringList({"Ana", "Sam", "Cleo", "Dev", "Sam"}));

        lobby.move(0, 4);
        QVERIFY(room.startFromLobby(bestcard::Setup{lobby.names()}));
        QVERIFY(rig.table().attempt(Finish()));
        QCOMPARE(first.table()[u"screen"], "result");
        QVERIFY(room.startRematch());
        QCOMPARE(first.tables().size(), 1);
        QCOMPARE(first.table()[u"me"], "Sam (1)");
        QCOMPARE(second.table()[u"me"], "Sam (2)");
        QCOMPARE(second.table()[u"screen"], "best-card");
    }

    void namesTheCauseOfABadAddressOrABusyPort()
    {
        Rig rig;
        for (const char *bad : {"", "8642", "127.0.0.1", "127.0.0.1:70000", "kitchen:80"})
            QVERIFY2(!phones::readEndpoint(bad), bad);
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        const QString port = QString::number(squatter.serverPort());
        const Result<void> started = rig.phones().turnOnAt(QHostAddress::LocalHost, port.toUShort());
        QVERIFY(!started && started.error().contains(port));
        QCOMPARE(rig.room().state().invitation, Invitation());
    }

    void prefersTheRealNetwork()
    {
        using Type = QNetworkInterface;
        const auto at = [](const char *name, Type::InterfaceType type, const char *ip) {
            return phones::describeAddress(name, type, QHostAddress(ip));
        };
        const phones::Address wifi = at("wlp3s0", Type::Wifi, "192.0.2.20");
        const phones::Address cable = at("enp0s31", Type::Ethernet, "198.51.100.7");
        const phones::Address vpn = at("office", Type::Virtual, "203.0.113.2");
        const phones::Address bridge = at("docker0", Type::Ethernet, "203.0.113.129");
        const phones::Address loopback = at("lo", Type::Loopback, "127.0.0.1");
        const QList<phones::Address> ranked = phones::rankAddresses({loopback, bridge, vpn, cable, wifi});
        QCOMPARE(ranked, QList({wifi, cable, bridge, vpn, loopback}));
        QCOMPARE(at("vEthernet (WSL)", Type::Ethernet, "203.0.113.130").kind, phones::Address::Virtual);
        QCOMPARE(phones::pickAddress(ranked, {}, {}), wifi.ip);
        QCOMPARE(phones::pickAddress(ranked, vpn.ip, wifi.ip), vpn.ip);
        QCOMPARE(phones::pickAddress(ranked, {}, cable.ip), cable.ip);
        QCOMPARE(phones::pickAddress(ranked, {}, loopback.ip), wifi.ip);
        QCOMPARE(phones::pickAddress({cable, loopback}, wifi.ip, wifi.ip), cable.ip);
    }

    void noticesWhenTheAddressGoesAndComes()
    {
        Rig rig;
        const QList<phones::Address> online{{phones::Address::WiFi, QHostAddress::LocalHost, "wlan0"}};
        QList<phones::Address> addresses = online;
        show::Feed feed;
        phones::PhoneService service(rig.desk(), rig.room(), rig.library(), rig.settings(), feed,
                                     [&] { return addresses; });
        QVERIFY(service.turnOn());
        const Invitation invitation = rig.room().state().invitation;
        addresses.clear();
        rig.clock.advance(3s);
        QCOMPARE(rig.room().state().invitation, Invitation());
        const QSignalSpy said(&rig.desk(), &Desk::said);
        addresses = online;
        rig.clock.advance(3s);
        QCOMPARE(rig.room().state().invitation, invitation);
        QCOMPARE(said.size(), 1);
        QVERIFY(listens(invitation.url));
    }

    void eachPhoneHasItsOwnLanguage()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const QUrl url = openRoom(rig);
        Wire wire(url);
        const QByteArray page = wire.exchange(wire.get("/", "Accept-Language: xx, ar-EG;q=0.9, en;q=0.8\r\n"));
        QVERIFY(page.contains(R"(<html lang="ar" dir="rtl">)"));

        QTranslator german;
        QVERIFY(german.load(":/translations/goodcard_de") || german.isEmpty());
        const auto inGerman = [&](const char *text) { return german.translate("RefusalText", text); };
        Phone ana(url, 1, "de-CH");
        Phone ben(url, 2);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ben.claim(1), "done");
        QVERIFY(rig.table().attempt(Finish()));
        QVERIFY(ana.table().value("heading").toString().contains("Dev und Eli"));
        QVERIFY(ben.table().value("heading").toString().contains("Dev and Eli"));
        QCOMPARE(ana.ask({{"type", "look"}}), inGerman("The match is over."));
        QCOMPARE(describe(Refusal::MatchOver), "The match is over.");
        QCOMPARE(QLocale().language(), QLocale::English);
    }
};
GOODCARD_SUITE(JoiningTest)

} // namespace goodcard::test

#include "JoiningTest.moc"
