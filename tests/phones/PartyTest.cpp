#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QImage>

namespace goodcard::test {

using namespace std::chrono_literals;

class PartyTest : public QObject {
    Q_OBJECT

    /// Ana catches Ben, who has phone 2.
    static void playOneMatch(Rig &rig, const QUrl &url)
    {
        Table &match = rig.start(goodBoySetup(rig, 2));
        QCOMPARE(Phone(url, 2).claim(1), "done");
        QVERIFY(match.attempt(goodboy::Catch{0, 1}) && match.attempt(Finish()));
    }

    static void holdCeremony(Rig &rig)
    {
        rig.trigger("party");
        rig.click("ceremony");
        Ceremony ceremony = *rig.room().state().showing<Ceremony>();
        ceremony.position = int(ceremony.steps().size()) - 1;
        rig.room().showCeremony(ceremony);
        rig.desk().closePage();
    }

private slots:
    void phonesFollowTheCeremonyToTheirOwnCardAndThePicture()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 3));
        const QUrl url = openRoom(rig);
        Phone ana(url, 1);
        Phone ben(url, 2);
        Phone onlooker(url, 3);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ben.claim(1), "done");
        QVERIFY(table.attempt(goodboy::Catch{0, 1}) && table.attempt(Finish()));
        rig.table().tellWinners();
        rig.trigger("party");
        rig.click("ceremony");
        const auto next = [&] {
            Ceremony ceremony = *rig.room().state().showing<Ceremony>();
            ++ceremony.position;
            rig.room().showCeremony(ceremony);
        };
        for (const char *heading : {"Our party", "Best Handler", "Goodest boy", "And the champion is…"}) {
            QCOMPARE(ben.table()[u"heading"], heading);
            QVERIFY(!ben.table().contains(u"picture") && ben.table()[u"scores"].toArray().isEmpty());
            next();
        }
        QCOMPARE(ben.table()[u"heading"], "Champions");

        // The host leaves at the fanfare.
        rig.desk().closePage();
        const auto card = [](Phone &phone) { return phone.table()[u"notes"].toVariant().toStringList().join('\n'); };
        QCOMPARE(ben.table()[u"lead"], "Ben");
        QVERIFY(card(ben).startsWith("Place 3 of 3") && card(ben).contains("Goodest boy"));
        QVERIFY(card(ana).startsWith("Champion: 1 shared win") && card(ana).contains("Best Handler"));
        QCOMPARE(card(onlooker), "");

        const QByteArray target = onlooker.table()[u"picture"].toString().toLatin1();
        const auto fetch = [&](const QByteArray &path) {
            Wire wire(url);
            return wire.exchange(wire.get(path));
        };
        const QByteArray response = fetch(target);
        QCOMPARE(QImage::fromData(response.mid(response.indexOf("\r\n\r\n") + 4)).size(), QSize(1080, 1920));
        QVERIFY(fetch("/party-0.png").startsWith("HTTP/1.1 404"));

        QVERIFY(rig.room().startRematch());
        QCOMPARE(ben.table()[u"screen"], "good-boy");
        QVERIFY(fetch(target).startsWith("HTTP/1.1 404"));
    }

    void theCodeAndTheLinksLastAsLongAsTheParty_data()
    {
        QTest::addColumn<bool>("atHome");
        QTest::addColumn<bool>("newLanguage");
        QTest::newRow("a restart on a result") << false << false;
        QTest::newRow("a restart at home") << true << false;
        QTest::newRow("a new language on a result") << false << true;
        QTest::newRow("a new language at home") << true << true;
    }

    void theCodeAndTheLinksLastAsLongAsTheParty()
    {
        QFETCH(const bool, atHome);
        QFETCH(const bool, newLanguage);
        Rig rig;
        const QUrl url = openRoom(rig);
        rig.restart();
        QCOMPARE(rig.room().state().invitation.url, url.toString());
        rig.clock.advance(48h);
        playOneMatch(rig, url);
        if (atHome)
            rig.room().close();
        rig.clock.advance(20h);
        if (newLanguage) {
            rig.settings().set(setting::language, "en");
            rig.settle();
            rig.settle();
        } else {
            rig.restart();
        }
        QCOMPARE(rig.room().state().invitation.url, url.toString());
        QCOMPARE(rig.room().seating().tables().size(), 1);
        // Ben's phone sleeps until the next match has begun.
        rig.start(bestcard::Setup{players(5)});
        QCOMPARE(Phone(url, 2).table()[u"me"], "Ben");
    }

    void aCardOutlastsARestartAndFollowsTheResult()
    {
        Rig rig;
        const QUrl url = openRoom(rig);
        playOneMatch(rig, url);
        holdCeremony(rig);
        rig.restart();
        Phone ben(url, 2);
        const QJsonObject before = ben.table();
        QVERIFY(before[u"notes"][0].toString().startsWith("Place 2 of 2"));
        QVERIFY(rig.table().attempt(Adjust{0, 2}));
        const QJsonObject after = ben.table();
        QVERIFY(after[u"notes"][0].toString().startsWith("Champion"));
        QVERIFY(after[u"picture"] != before[u"picture"]);
        QCOMPARE(after[u"showing"], before[u"showing"]);

        rig.trigger("party");
        rig.click("ceremony");
        QCOMPARE(ben.table()[u"heading"], "Our party");
        QVERIFY(ben.table()[u"showing"] != after[u"showing"]);
        rig.desk().closePage();
        QCOMPARE(ben.table()[u"notes"], after[u"notes"]);
    }

    void anAddressThatTheHostGaveHolds()
    {
        Rig rig;
        const QUrl url = openRoom(rig);
        rig.phones().turnOff();
        // As after a change of language. Its network is another loopback address, so that no test leaves the machine.
        const auto network = [] {
            return QList<phones::Address>{{phones::Address::WiFi, QHostAddress("127.0.0.2"), "wlan0"}};
        };
        phones::PhoneService service(rig.desk(), rig.room(), rig.library(), rig.settings(), rig.feed(), network);
        for (int turn = 0; turn < 2; ++turn) {
            QVERIFY(service.turnOn());
            QCOMPARE(rig.room().state().invitation.address, url.authority());
            service.turnOff();
        }
    }
};
GOODCARD_SUITE(PartyTest)

} // namespace goodcard::test

#include "PartyTest.moc"
