#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QLineEdit>

namespace goodcard::test {

/// What a guest has to ask the host for.
class SeatRequestTest : public QObject {
    Q_OBJECT

    static QString join(Phone &phone, const QString &name) { return phone.ask({{"type", "join"}, {"name", name}}); }
    static QString askFor(Phone &phone, Seat seat, const QString &pin = {})
    {
        phone.tables();
        return phone.ask({{"type", "claim"}, {"seat", seat + 1}, {"pin", pin}, {"askHost", true}});
    }
    static QString plain(QString text) { return text.remove(QChar(0x2068)).remove(QChar(0x2069)); }

private slots:
    void aNewcomerJoinsBetweenRoundsOnOneKey()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5)});
        QVERIFY(table.attempt(bestcard::StartRound()));
        const QUrl url = openRoom(rig);
        Phone fay(url, 1);
        Phone stranger(url, 2);
        QCOMPARE(join(fay, "Fay"), "done");
        QCOMPARE(join(stranger, "Zed"), "done");
        QCOMPARE(plain(rig.text("seatRequest")), "Fay asks to join best card!");
        rig.shoot("seat-request");
        rig.press(Qt::Key_F3);
        rig.press(Qt::SHIFT | Qt::Key_F3);
        QVERIFY(!rig.find("seatRequest"));
        QCOMPARE(plain(fay.table().value("asking").toString()), "You’re in from the next round, Fay.");
        QVERIFY(stranger.table().value("note").toString().startsWith("The host has not let you in."));

        QVERIFY(table.attempt(bestcard::Verdict{bestcard::Choice::centre()}));
        QVERIFY(table.attempt(bestcard::Reveal{bestcard::Choice::centre()}));
        QVERIFY(eventually([&] { return fay.table()[u"me"] == "Fay"; }));
        QCOMPARE(namesOf(rig.match().publicView()), players(6));
    }

    void aNewcomerJoinsARematch()
    {
        Rig rig;
        QVERIFY(rig.start(bestcard::Setup{players(5)}).attempt(Finish()));
        Phone fay(openRoom(rig), 1);
        QCOMPARE(join(fay, "Fay"), "done");
        rig.press(Qt::Key_F3);
        QVERIFY(rig.room().startRematch());
        QVERIFY(eventually([&] { return fay.table()[u"me"] == "Fay"; }));
        QCOMPARE(namesOf(rig.state().view), players(6));
    }

    void aTypedNameThatIsFreeNeedsNoHost()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(9)});
        Phone ben(openRoom(rig), 1);
        QCOMPARE(join(ben, "Zed"), describe(Refusal::TableFull));
        QCOMPARE(join(ben, "ben"), "done");
        QCOMPARE(ben.table()[u"me"], "Ben");
    }

    void aBrowserThatLostItsStorageGetsItsSeatsBackOnOneKey()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 5));
        const QUrl url = openRoom(rig);
        Phone before(url, 1);
        QCOMPARE(before.claim(1), "done");
        rig.start(bestcard::Setup{players(5)});
        Phone after(url, 2);
        QCOMPARE(askFor(after, 1), "done");
        QCOMPARE(before.table()[u"me"], "Ben");
        rig.press(Qt::Key_F3);
        for (const int table : {0, 1}) {
            QCOMPARE(after.tables().at(table)[u"me"], "Ben");
            QCOMPARE(before.tables().at(table)[u"screen"], "seats");
        }
    }

    void aSecretSeatAlsoTakesItsPinOrTwoWitnesses()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true}));
        SeatLocks locks = rig.table().locks();
        const QUrl url = openRoom(rig);
        QCOMPARE(Phone(url, 1).claim(0), "done");
        QCOMPARE(Phone(url, 2).claim(1), "done");
        QVERIFY(locks.choosePin(1, "1111") && locks.choosePin(2, "2222"));

        Phone ben(url, 3);
        QCOMPARE(askFor(ben, 1, "0000"), "That is not the PIN of Ben.");
        QVERIFY(!rig.find("seatRequest"));
        QCOMPARE(askFor(ben, 1, "1111"), "done");
        rig.press(Qt::Key_F3);
        QCOMPARE(ben.table()[u"me"], "Ben");

        Phone ana(url, 4);
        QCOMPARE(askFor(ana, 0), "done");
        rig.press(Qt::Key_F3);
        QCOMPARE(ana.table()[u"asking"], "Two other players have to vouch for you at the laptop.");
        rig.enter("firstPin", "1111");
        rig.enter("secondPin", "2222");
        rig.click("accept");
        QVERIFY(eventually([&] { return ana.table()[u"me"] == "Ana"; }));
        QCOMPARE(rig.view<goodboy::PublicView>().pinResets.size(), 1);
    }

    void aLostPhoneLosesEverySeatUntilTheHostGivesOneBack()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        Phone lost(openRoom(rig), 1);
        QCOMPARE(lost.claim(3), "done");
        rig.start(goodBoySetup(rig, 5, {.secret = true}));
        QCOMPARE(lost.table()[u"me"], "Dev");
        QVERIFY(resetSeat(rig, 3));
        rig.start(goodBoySetup(rig, 5, {.secret = true}));
        const QJsonArray tables = lost.tables();
        QCOMPARE(tables.size(), 3);
        for (const auto &table : tables) {
            QCOMPARE(table[u"screen"], "seats");
            QCOMPARE(lost.ask({{"type", "claim"}, {"match", table[u"id"]}, {"seat", 4}}),
                     describe(Refusal::PhoneWasLost));
        }
        QCOMPARE(askFor(lost, 3), "done");
        rig.press(Qt::Key_F3);
        QCOMPARE(lost.table()[u"me"], "Dev");
        QCOMPARE(lost.ask({{"type", "claim"}, {"match", tables[2][u"id"]}, {"seat", 4}}), "done");
    }

    void aLostPhoneIsLetBackIntoTheMatchThatLostIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("its own seat") << "Dev";
        QTest::newRow("a new seat") << "Zed";
    }

    void aLostPhoneIsLetBackIntoTheMatchThatLostIt()
    {
        QFETCH(const QString, name);
        Rig rig;
        rig.start(goodBoySetup(rig, 5, {.secret = true}));
        Phone lost(openRoom(rig), 1);
        QCOMPARE(lost.claim(3), "done");
        QVERIFY(resetSeat(rig, 3));
        QCOMPARE(join(lost, name), "done");
        QCOMPARE(lost.table()[u"screen"], "seats");
        rig.press(Qt::Key_F3);
        QCOMPARE(lost.table()[u"me"], name);
        QVERIFY(rig.table().locks().lostPhones().isEmpty());
    }

    void limitsTheQueue()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3));
        const QUrl url = openRoom(rig);
        for (int guest = 0; guest <= Queue::mostGuests; ++guest) {
            Phone phone(url, guest);
            QCOMPARE(join(phone, "Zed"), guest < Queue::mostGuests ? "done" : describe(Refusal::TooManyRequests));
        }
        Phone first(url, 0);
        QCOMPARE(first.ask({{"type", "never-mind"}}), "done");
        QVERIFY(rig.text("moreRequests").startsWith("14 more"));
        rig.phones().turnOff();
        QVERIFY(!rig.find("seatRequest"));
    }
};
GOODCARD_SUITE(SeatRequestTest)

} // namespace goodcard::test

#include "SeatRequestTest.moc"
