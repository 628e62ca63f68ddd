#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"
#include "ui/table/SeatLocks.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScreen>

namespace goodcard::test {

using namespace std::chrono_literals;

class PrivatePageTest : public QObject {
    Q_OBJECT

    static goodboy::Setup secret(const Rig &rig, int count)
    {
        return weekend(rig, players(count), {.secret = true, .followCard = true});
    }

    static QList<goodboy::Fact> entriesOf(Rig &rig, Seat seat)
    {
        return std::get<goodboy::SeatView>(rig.match().seatView(seat)).entries;
    }

    static void vouch(Rig &rig, Seat first, Seat second)
    {
        rig.enter("firstPin", pinOf(first));
        rig.enter("secondPin", pinOf(second));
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
        rig.shoot("pin");
        rig.type("48x10");
        QVERIFY(rig.text("remark").endsWith("Remember your PIN: 4810"));
        QCOMPARE(rig.text("question"), "You are the first Handler. Who has the coin?");
        rig.shoot("briefing");
        QVERIFY(!isEnabled(rig, "finish"));
        // Neither habit nor the wrong answer gets past it.
        rig.press(Qt::Key_Return);
        rig.type("ns");
        QCOMPARE(rig.text("remark"), describe(Refusal::BriefingMisread));
        rig.type("hn");
        QCOMPARE(rig.call(), (Call{.seat = 1, .needsLaptop = true}));
        rig.clock.advance(5min);
        rig.click("closePad");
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
        rig.type("1123");
        QVERIFY(locks.setPhone(0, "token"));
        rig.type("4");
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
        rig.type("1234");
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
        rig.type("7777");
        QVERIFY(rig.find("privatePage"));
    }

    void theCardOpensOnlyToAHandlerWhomTheCountAgreesWith()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        const auto hidden = [&] { return spokenRows(rig, "card").filter("hidden").size(); };
        // Ana has caught Cleo, who lost the coin to Ben. He gets to the laptop first, and then she only looks.
        openPrivatePage(rig, 1);
        rig.type("yh");
        QCOMPARE(rig.text("question"), "An entry is still to come.");
        QCOMPARE(hidden(), 2);
        rig.press(Qt::Key_Return);
        openPrivatePage(rig, 0);
        QCOMPARE(hidden(), 2);
        rig.type("yc3");
        QCOMPARE(spokenRows(rig, "ownEntries").size(), 1);
        rig.type("n");
        enterPrivately(rig, 2, "f2");
        openPrivatePage(rig, 1);
        QCOMPARE(hidden(), 2);
        rig.type("yh");
        QCOMPARE(hidden(), 0);
        QVERIFY(spokenRows(rig, "card").at(2).startsWith("Cleo, 1 X"));
        QCOMPARE(spokenRows(rig, "ownEntries").size(), 0);
        rig.clock.suspendFor(2s);
        openPrivatePage(rig, 1);
        QCOMPARE(hidden(), 2);
        QVERIFY(rig.match().submit(Finish()));
        QVERIFY(!rig.find("privatePage"));
        QCOMPARE(rig.state().finaleStep, 0);
        const QList<goodboy::Reading> readings = std::get<goodboy::FinalView>(*rig.state().result).readings;
        QVERIFY(readings.size() == 1 && readings.first().seat == 1);
    }

    void aVisitTakesThePinAndOneKeyOrFour()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        rig.type("c");
        rig.type(pinOf(0) + "yc2n");
        rig.type(pinOf(1) + "n");
        QCOMPARE(rig.text("headline"), "Cleo, come!");
        rig.click("padSkip");
        QCOMPARE(rig.state().phase(), Phase::Playing);
        QCOMPARE(entriesOf(rig, 0).size(), 1);
    }

    void aDoubleTapWritesOneEntry()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        openPrivatePage(rig, 0);
        rig.type("yycc22");
        QCOMPARE(rig.text("remark").section('.', 0, 0), "Written down: you caught Ben");
        QCOMPARE(entriesOf(rig, 0).size(), 1);
        rig.type("tt");
        QVERIFY(entriesOf(rig, 0).isEmpty());
    }

    void describesCorrectsAndWithdrawsOwnEntries()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 4), 1);
        rig.clock.advance(70min);
        openPrivatePage(rig, 0);
        rig.type("w");
        QCOMPARE(rig.text("remark"), "You have made no entry yet.");
        rig.type("yc2yc4qmy towel");
        rig.press(Qt::Key_Return);
        auto *times = rig.find<QComboBox>("when");
        QCOMPARE(times->count(), 7);
        QCOMPARE(times->itemText(6), "Fri, 19:00");
        times->setCurrentIndex(6);
        choose(rig, "command", 1);
        emit times->activated(6);
        rig.shoot("receipt");
        QCOMPARE(rig.text("message"), "");
        const goodboy::Details details{"Fetch", "my towel", instant("2026-10-23T17:00:00Z")};
        QVERIFY2(entriesOf(rig, 0).last().details == details, "An earlier time leaves it second.");
        rig.type("ef3");
        const goodboy::Fact corrected{goodboy::Fact::Challenge, 0, 2, rig.clock.now(), 2, 0, details};
        QCOMPARE(entriesOf(rig, 0).last(), corrected);
        rig.type("ww");
        QVERIFY(entriesOf(rig, 0).isEmpty());
    }

    void aSlowPlayerIsAskedAndTheirDraftWaits()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 1);
        openPrivatePage(rig, 0);
        rig.type("yc2qhalf a sen");
        rig.clock.advance(15s);
        QVERIFY(rig.text("owner").startsWith("Are you still there, Ana?"));
        rig.type("t");
        QCOMPARE(rig.text("owner"), "The private page of Ana");
        rig.clock.advance(25s);
        QVERIFY(!rig.find("privatePage"));
        openPrivatePage(rig, 0);
        QCOMPARE(rig.text("question"), "Did it come back, or stay with you?");
        QCOMPARE(rig.find<QLineEdit>("quote")->text(), "half a sent");
    }

    void aPinIsOfferedAgainInTheNextMatch()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 2);
        rig.start(secret(rig, 4));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("advice"), "Type the PIN from your last match.");
        rig.type(pinOf(1));
        QVERIFY(!rig.find("privatePage"));
        rig.type(pinOf(0) + "hn");
        rig.click("newPin");
        rig.type("2468sn");
        QVERIFY(rig.text("advice").startsWith("Choose a PIN"));
        QVERIFY(rig.table().locks().checkPin(0, pinOf(0)) && rig.table().locks().checkPin(1, "2468"));
    }

    void onHonourThereAreNoPins()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.secret = true, .followCard = true, .onHonour = true}, 2));
        for (const char *keys : {"sn", "sn", "hyc1n"}) {
            rig.press(Qt::Key_Return);
            rig.type(keys);
        }
        QCOMPARE(rig.state().phase(), Phase::Playing);
        rig.trigger("finish");
        rig.click("accept");
        QCOMPARE(rig.text("error"), describe(Refusal::TakesTwoPlayers));
        choose(rig, "firstWitness", 0);
        choose(rig, "secondWitness", 2);
        rig.click("accept");
        QCOMPARE(marksOf(rig), QList({1, 0, 0}));
    }

    void endingEarlyTakesTwoPlayers()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        for (const char *way : {"totals", "finish"}) {
            rig.trigger(way);
            rig.shoot(QStringLiteral("two-for-") + way);
            vouch(rig, 0, 0);
            QCOMPARE(rig.text("error"), "That is not the PIN of Ben.");
            rig.click("cancel");
            QVERIFY(!tableOf(rig).over);
        }
        rig.trigger("finish");
        vouch(rig, 0, 1);
        QVERIFY(tableOf(rig).over);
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
            rig.clock.advance(24s);
            rig.type(" ");
            rig.clock.advance(24s);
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
        rig.enter("pin", pinOf(0));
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
        enterPrivately(rig, 0, "c2");
        enterPrivately(rig, 0, "c3");
        QCOMPARE(rig.text("headline"), "Who has the card?");
        openPrivatePage(rig, 0);
        QVERIFY(rig.text("remark").contains("last one in"));
    }
};
GOODCARD_SUITE(PrivatePageTest)

} // namespace goodcard::test

#include "PrivatePageTest.moc"
