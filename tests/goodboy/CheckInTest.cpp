#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QScreen>
#include <QTest>

namespace goodcard::test {

using namespace std::chrono_literals;

class CheckInTest : public QObject {
    Q_OBJECT

    static goodboy::Setup secret(const Rig &rig, int count) { return weekend(rig, players(count), secretRules); }

    static QList<goodboy::Fact> notesOf(Rig &rig, Seat seat)
    {
        return std::get<goodboy::SeatView>(rig.table().seatView(seat)).entries;
    }

    static void vouch(Rig &rig, Seat first, Seat second)
    {
        rig.enter("firstPin", pinOf(first));
        rig.enter("secondPin", pinOf(second));
        rig.click("accept");
    }

private slots:
    void callsThoseWithoutAPhoneOnceTheLastPageIsCovered()
    {
        Rig rig;
        rig.start(secret(rig, 4));
        QVERIFY(rig.table().locks().setPhone(1, "token"));
        QCOMPARE(rig.call(), Call());
        QCOMPARE(rig.table().stepUp(0).refusal(), Refusal::NotCalled);

        rig.click("checkIn");
        QCOMPARE(rig.state().awaited(), QList({0, 2, 3}));
        rig.click("answerCall");
        rig.shoot("pin");
        rig.type("48x10");
        QVERIFY(rig.text("remark").endsWith("Remember your PIN: 4810"));
        rig.press(Qt::Key_Return); // Out of habit.
        rig.shoot("notes");
        QCOMPARE(rig.call(), (Call{.seat = 0, .needsLaptop = true}));

        rig.click("done");
        QCOMPARE(rig.call(), Call{.seat = 2});
        QVERIFY(spokenRows(rig, "card").first().endsWith("PIN chosen Fri, 19:00"));
        rig.shoot("check-in");
        rig.type("s");
        rig.restart();
        QCOMPARE(rig.text("headline"), "Dev, come!");
        rig.type("e");
        QVERIFY(rig.table().attempt(Join{"Zoe"}));
        QCOMPARE(rig.state().phase(), Phase::Playing);
    }

    void aSecretDrawIsToldToEachAlone()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        rig.type(players(3).join(", "));
        rig.press(Qt::Key_Return);
        rig.click("houseRules");
        rig.click("secretDraw");
        rig.click("start");
        QVERIFY(!tableOf(rig).firstHandler);

        QStringList told;
        for (Seat seat = 0; seat < 3; ++seat) {
            rig.press(Qt::Key_Return);
            rig.type(pinOf(seat));
            rig.press(Qt::Key_Escape);
            QVERIFY2(rig.call() == Call{.seat = seat}, "Whoever has not read it is called again.");
            rig.press(Qt::Key_Return);
            rig.type(pinOf(seat));
            told.append(rig.text("draw"));
            rig.shoot("draw" + QString::number(seat));
            rig.click("gotIt");
        }
        QCOMPARE(rig.state().phase(), Phase::Playing);
        const Seat first = std::get<goodboy::Setup>(rig.match().file().setup).firstHandler;
        QCOMPARE(told.takeAt(first), "You start with the card.");
        QCOMPARE(told, QStringList(2, "Someone else starts with the card."));
    }

    void aPhoneThatTakesTheSeatFirstKeepsIt()
    {
        Rig rig;
        rig.start(secret(rig, 3));
        rig.type("c");
        rig.press(Qt::Key_Return);
        rig.type("123");
        QVERIFY(rig.table().locks().setPhone(0, "token"));
        rig.type("4");
        QVERIFY(!rig.find("privatePage"));
        QVERIFY(!rig.table().locks().hasPin(0));
    }

    void asksWhetherTheRoomCanSee()
    {
        Rig rig;
        rig.settings().set(setting::privateDisplays, {});
        rig.start(secret(rig, 3));
        rig.type("c");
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
        startCheckedIn(rig, secret(rig, 4), 3);
        rig.type("c");
        rig.press(Qt::Key_Return);
        rig.type("000000000000" + pinOf(0));
        QVERIFY(rig.text("error").startsWith("Too many wrong PINs"));
        QCOMPARE(rig.table().locks().reset(0, {{1, pinOf(1)}, {3, {}}}).refusal(), Refusal::TakesTwoPins);
        rig.click("forgotPin");
        vouch(rig, 1, 2);
        rig.press(Qt::Key_Return);
        rig.type("7777d");
        rig.type("e");
        QVERIFY(rig.text("resets").endsWith("Ben and Cleo reset the PIN of Ana."));
        QVERIFY(rig.table().locks().checkPin(0, "7777"));
    }

    void twoWithoutPinsCanResetOne()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 1);
        rig.type("c");
        rig.press(Qt::Key_Return);
        rig.click("forgotPin");
        rig.click("accept");
        QCOMPARE(rig.text("error"), describe(Refusal::TakesTwoPlayers));
        choose(rig, "firstWitness", 0);
        choose(rig, "secondWitness", 1);
        rig.click("accept");
        QVERIFY(!rig.state().seats.at(0).hasPin);
    }

    void theCardOpensWhenTheNotesLeadToThatPlayer()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 3);
        const auto hidden = [&] { return spokenRows(rig, "card").filter("hidden").size(); };

        openPrivatePage(rig, 1);
        rig.type("r");
        QVERIFY(rig.text("remark").startsWith("The card opens when the notes lead to you."));
        QCOMPARE(hidden(), 2);
        QVERIFY(rig.table().attempt(goodboy::Catch{0, 1}));
        QVERIFY2(!rig.find("card"), "A note from elsewhere does not open it unrecorded.");
        QCOMPARE(rig.text("remark"), "1 X, as noted so far");
        rig.type("r");
        QCOMPARE(hidden(), 0);
        rig.shoot("read-card");

        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.state().phase(), Phase::Playing);
        openPrivatePage(rig, 1);
        QVERIFY(!rig.find("card"));
        QVERIFY(rig.table().attempt(Finish()));
        QVERIFY(!rig.find("privatePage"));
        QCOMPARE(std::get<goodboy::FinalView>(*rig.state().result).readings.size(), 1);
        QCOMPARE(rig.text("record"), "The card was read by Ben.");
    }

    void notesAreListedWordedAndTakenBack()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 4), 1);
        openPrivatePage(rig, 0);
        rig.type("cc");
        rig.shoot("whom");
        rig.type("2my towel");
        rig.shoot("words");
        rig.press(Qt::Key_Return);
        rig.type("ff44");
        QCOMPARE(spokenRows(rig, "notes"), QStringList({" You caught Ben. “my towel”", " Dev found the card on you."}));

        clickRow(rig, "notes", 1);
        rig.click("takeBack");
        QCOMPARE(notesOf(rig, 0).size(), 1);
    }

    void aSlowPlayerIsAskedAndTheirWordsAreKept()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 1);
        openPrivatePage(rig, 0);
        rig.type("c2half a sen");
        rig.clock.advance(15s);
        QVERIFY(rig.text("owner").startsWith("Are you still there, Ana?"));
        rig.type("t");
        QCOMPARE(rig.text("owner"), "The private page of Ana");
        rig.clock.advance(25s);
        QVERIFY(!rig.find("privatePage"));
        QCOMPARE(notesOf(rig, 0).first().details.quote, "half a sent");
    }

    void aPinIsOfferedAgainInTheNextMatch()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 3), 2);
        rig.start(secret(rig, 4));
        rig.type("c");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("advice"), "Type the PIN from your last match.");
        rig.type(pinOf(1));
        QVERIFY(!rig.find("privatePage"));
        rig.type(pinOf(0) + 'd');
        rig.press(Qt::Key_Return);
        rig.click("newPin");
        rig.type("2468d");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.text("advice").startsWith("Choose a PIN"));
        QVERIFY(rig.table().locks().checkPin(0, pinOf(0)) && rig.table().locks().checkPin(1, "2468"));
    }

    void onHonourThereAreNoPins()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.secret = true, .followCard = true, .onHonour = true, .openStart = true}));
        rig.type("c");
        rig.click("seat3");
        QCOMPARE(rig.text("owner"), "The private page of Cleo");
    }

    void endingEarlyTakesTwoPinsWhereTwoHaveOne()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 4), 2);
        const QDateTime endsAt = tableOf(rig).endsAt;
        QCOMPARE(rig.table().teller().endGame({{2, {}}, {3, {}}}).refusal(), Refusal::TakesTwoPins);
        QVERIFY(!rig.table().moveDeadline(endsAt.addSecs(-1)));
        QVERIFY(rig.table().moveDeadline(endsAt.addSecs(1)));

        rig.trigger("deadline");
        setTime(rig, "endsAt", "2026-10-24T18:00:00Z");
        rig.click("accept");
        QCOMPARE(tableOf(rig).endsAt, endsAt.addSecs(1));
        vouch(rig, 0, 1);
        QCOMPARE(tableOf(rig).endsAt, instant("2026-10-24T18:00:00Z"));

        rig.trigger("finish");
        rig.shoot("two-to-end");
        vouch(rig, 0, 0);
        QCOMPARE(rig.text("error"), "That is not the PIN of Ben.");
        vouch(rig, 0, 1);
        rig.click("resumePlay");

        rig.clock.advance(48h);
        rig.trigger("finish");
        QCOMPARE(rig.state().phase(), Phase::Telling);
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
        QVERIFY(covers([&] { rig.press(Qt::Key_Escape); }));
        QVERIFY(covers([&] {
            rig.press(Qt::Key_F1);
            rig.press(Qt::Key_Escape);
        }));
        QVERIFY(covers([&] { rig.press(Qt::CTRL | Qt::Key_J); }));
    }

    void removingAPlayerTakesNoPin()
    {
        Rig rig;
        startCheckedIn(rig, secret(rig, 5), 4);
        rig.chooseFor(0, "leave");
        rig.shoot("leave");
        rig.click("accept");
        QCOMPARE(tableOf(rig).seated, QList({false, true, true, true, true}));
        QVERIFY(std::get<goodboy::SeatView>(rig.table().seatView(1)).handler);
        QCOMPARE(rig.call(), Call());
    }
};

GOODCARD_SUITE(CheckInTest)

} // namespace goodcard::test

#include "CheckInTest.moc"
