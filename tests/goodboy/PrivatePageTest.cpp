#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"
#include "ui/table/SeatLocks.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QScreen>

namespace goodcard::test {

using namespace std::chrono_literals;

class PrivatePageTest : public QObject {
    Q_OBJECT

    static goodboy::Setup secret(const Rig &rig, int count) { return weekend(rig, players(count), {.secret = true}); }

    static QList<goodboy::Fact> entriesOf(Rig &rig, Seat seat)
    {
        return std::get<goodboy::SeatView>(rig.match().seatView(seat)).entries;
    }

    static void vouch(Rig &rig, Seat first, Seat second)
    {
        rig.find<QLineEdit>("firstPin")->setText(pinOf(first));
        rig.find<QLineEdit>("secondPin")->setText(pinOf(second));
        rig.click("accept");
    }

private slots:
    void theCheckInCallsWhoeverHasNoPinOrPhone()
    {
        Rig rig;
        rig.start(secret(rig, 4));
        QCOMPARE(rig.call(), Call{.seat = 0});
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.call(), (Call{.seat = 0, .needsLaptop = true}));
        rig.type("1234x4321");
        QCOMPARE(rig.text("error"), "Those were two different PINs. Start again.");
        rig.shoot("pin");
        rig.type(pinOf(0) + pinOf(0));
        QVERIFY(rig.text("standing").contains("you have the card"));
        QVERIFY(!isEnabled(rig, "finish"));
        rig.press(Qt::Key_Return);
        QVERIFY2(rig.find("privatePage"), "An Enter after the PIN must not skip the page.");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.call(), Call{.seat = 1});

        QVERIFY(SeatLocks(rig.match(), rig.clock).setPhone(1, "token"));
        QCOMPARE(rig.text("headline"), "Cleo, come!");
        rig.type("2");
        QVERIFY(!rig.find("pin"));
        rig.click("cancel");
        rig.type("s");
        rig.restart();
        QCOMPARE(rig.call(), Call{.seat = 3});
        rig.type("e");
        QCOMPARE(rig.call(), Call());
        QVERIFY(rig.match().submit(Join{"Zoe"}));
        QCOMPARE(rig.call(), Call{.seat = 4});
    }

    void aPhoneThatTakesTheSeatFirstKeepsIt()
    {
        Rig rig;
        SeatLocks locks(rig.start(secret(rig, 3)), rig.clock);
        rig.type("11234");
        QVERIFY(locks.setPhone(0, "token"));
        rig.type("1234");
        QVERIFY(!rig.find("privatePage"));
        QVERIFY(!locks.hasPin(0));
    }

    void asksWhetherTheRoomCanSee()
    {
        Rig rig;
        rig.settings().remove("window/privateDisplays");
        rig.start(secret(rig, 3));
        rig.press(Qt::Key_Return);
        rig.click("cancel");
        QVERIFY(!rig.find("pin"));
        rig.press(Qt::Key_Return);
        rig.click("accept");
        rig.type("12341234");
        QVERIFY(rig.find("privatePage"));
    }

    void slowsWrongTriesAndResetsAForgottenPin()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        rig.type("1000000000000" + pinOf(0));
        QVERIFY(rig.text("error").startsWith("Too many wrong PINs"));
        rig.click("forgotPin");
        vouch(rig, 1, 2);
        QVERIFY(rig.text("resets").endsWith("Ben and Cleo reset the PIN of Ana."));
        rig.shoot("reset");
        rig.press(Qt::Key_Return);
        rig.type("77777777");
        QVERIFY(rig.find("privatePage"));
    }

    void onlyTheHandlerReadsTheCard()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 2);
        enterPrivately(rig, 0, "3");
        QVERIFY(rig.match().submit(goodboy::Challenge{2, 1}));
        openPrivatePage(rig, 0);
        QCOMPARE(spokenRows(rig, "card").filter("hidden").size(), 2);
        QCOMPARE(spokenRows(rig, "events").size(), 1);
        coverPage(rig);
        openPrivatePage(rig, 1);
        QCOMPARE(spokenRows(rig, "card").filter("hidden").size(), 0);
        QVERIFY(spokenRows(rig, "card").at(2).startsWith("Cleo, 1 X"));
        QCOMPARE(spokenRows(rig, "events").size(), 0);
    }

    void correctsAndWithdrawsOwnEntries()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 4), 1);
        rig.clock.advance(1h);
        openPrivatePage(rig, 0);
        rig.type("w");
        QCOMPARE(rig.text("draft"), "You have made no entry yet.");
        rig.type("2t");
        setTime(rig, "when", "2026-10-23T16:00:00Z");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("draft"), describe(Refusal::BeforeStart));
        QCOMPARE(rig.text("message"), "");
        rig.click("typeTime");
        rig.type("1940");
        rig.press(Qt::Key_Return);
        rig.type("ec3-");
        rig.press(Qt::Key_Return);
        const goodboy::Fact corrected{goodboy::Fact::Challenge, 0, 2, instant("2026-10-23T17:25:00Z"), 1};
        QCOMPARE(entriesOf(rig, 0), QList{corrected});
        rig.type("w");
        QVERIFY(entriesOf(rig, 0).isEmpty());

        // The card came back to her with the page open, which is a reading too.
        QVERIFY(rig.match().submit(Finish()));
        QVERIFY(!rig.find("privatePage"));
        QCOMPARE(rig.state().finaleStep, 0);
        QCOMPARE(std::get<goodboy::FinalView>(*rig.match().finalView()).readings.size(), 2);
    }

    void coversItself()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 1);
        const auto covers = [&](const std::function<void()> &cause) {
            openPrivatePage(rig, 0);
            cause();
            rig.settle();
            return !rig.window().findChild<QWidget *>("privatePage") && rig.call() == Call();
        };
        QVERIFY(covers([&] {
            rig.clock.advance(14s);
            rig.type("c");
            rig.clock.advance(14s);
            QVERIFY(rig.find("privatePage"));
            rig.clock.advance(1s);
        }));
        QVERIFY(covers([&] { rig.clock.suspendFor(2s); }));
        QVERIFY(covers([] { emit QGuiApplication::primaryScreen() -> geometryChanged({}); }));
        QVERIFY(covers([&] { rig.restart(); }));
        QVERIFY(covers([&] { rig.press(Qt::Key_F2); }));
    }

    void leavingTakesThePinOrAReset()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 5), 4);
        rig.press(Qt::CTRL | Qt::Key_L);
        rig.shoot("leave");
        rig.click("accept");
        QCOMPARE(rig.text("error"), "It takes the PIN of Ana, or a reset by two other players.");
        rig.find<QLineEdit>("pin")->setText(pinOf(0));
        rig.click("accept");
        QVERIFY(std::get<goodboy::SeatView>(rig.match().seatView(1)).handler);

        rig.press(Qt::CTRL | Qt::Key_L);
        rig.click("resetLeaver");
        vouch(rig, 2, 3);
        rig.click("accept");
        QCOMPARE(tableOf(rig).seated, QList({false, false, true, true, true}));
        QCOMPARE(rig.call(), Call());
    }

    void theLastOneInIsToldAndNobodyElse()
    {
        Rig rig;
        startCheckedIn(rig, weekend(rig, players(3), {.marksToLose = 1, .secret = true}), 1);
        enterPrivately(rig, 0, "2");
        enterPrivately(rig, 0, "3");
        QCOMPARE(rig.text("headline"), "Who has the card?");
        openPrivatePage(rig, 0);
        QVERIFY(rig.text("standing").contains("last one in"));
    }
};
GOODCARD_SUITE(PrivatePageTest)

} // namespace goodcard::test

#include "PrivatePageTest.moc"
