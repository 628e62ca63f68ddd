#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QImage>

namespace goodcard::test {

class PartyTest : public QObject {
    Q_OBJECT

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
        QVERIFY(card(ana).startsWith("Champion: Won ½ of 1") && card(ana).contains("Best Handler"));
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
};
GOODCARD_SUITE(PartyTest)

} // namespace goodcard::test

#include "PartyTest.moc"
