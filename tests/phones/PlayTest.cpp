#include "core/table/SeatLocks.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

using namespace std::chrono_literals;

namespace goodcard::test {

class PlayTest : public QObject {
    Q_OBJECT

    static QJsonObject caught(const QString &id, Seat victim, const QDateTime &when, bool justNow = true)
    {
        return {{"type", "catch"},
                {"id", id},
                {"other", victim + 1},
                {"when", when.toMSecsSinceEpoch()},
                {"justNow", justNow}};
    }
    static QList<goodboy::Fact> entriesOf(Rig &rig, Seat seat)
    {
        return std::get<goodboy::SeatView>(rig.table().seatView(seat)).entries;
    }

private slots:
    void hidesBallotsAndTakesLateOrRepeatedOnesHarmlessly()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.openBallots = true}});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(!rig.view<bestcard::PublicView>().rules.openBallots);
        QVERIFY(table.attempt(dealtRound(5, 0)));
        QCOMPARE(ana.table().value("hand")[u"held"][u"name"], "best card");

        const qsizetype moves = rig.match().file().moves.size();
        const QJsonObject ballot{{"type", "ballot"}, {"vote", 1}, {"for", 2}};
        for (int repeat = 0; repeat < 2; ++repeat) {
            QCOMPARE(ana.ask({{"type", "look"}}), "done");
            QCOMPARE(ana.ask(ballot), "done");
        }
        QCOMPARE(rig.match().file().moves.size(), moves + 2);
        QVERIFY(ana.table().value("ballot")[u"receipt"].toString().startsWith("recorded: Ben."));
        QCOMPARE(ana.ask({{"type", "ballot"}, {"vote", 1}, {"for", 1}}), describe(Refusal::OwnSeat));
        QVERIFY(table.attempt(bestcard::CloseVote()));
        QCOMPARE(ana.ask(ballot), describe(Refusal::StaleBallot));
        QVERIFY(!rig.view<bestcard::PublicView>().round->voted.contains(true));
    }

    void tellsWhoSitsOut()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(table.attempt(bestcard::SitOut{0}) && table.attempt(bestcard::StartRound()));
        const QJsonObject screen = ana.table();
        QVERIFY(screen[u"next"].toString().startsWith("you are sitting out"));
        QVERIFY(!screen.contains(u"hand") && !screen.contains(u"ballot"));
    }

    void playsThePracticeGameOnAPhoneAlone()
    {
        Rig rig;
        rig.trigger("practice");
        const QUrl url = openRoom(rig);
        Phone learner(url, 1);
        rig.trigger("phones");
        QCOMPARE(learner.table().value("seats").toArray().size(), 1);
        QCOMPARE(learner.claim(1), describe(Refusal::NoSuchSeat));
        QCOMPARE(learner.claim(0), "done");
        const auto shown = [&](const char *field) {
            rig.settle();
            return learner.table().value(field);
        };
        const auto takeFirstOffer = [&] { return learner.ask(shown("offers")[0][u"request"].toObject()); };
        QVERIFY(shown("coach").toString().endsWith("try to find it."));
        QCOMPARE(takeFirstOffer(), "done");
        QCOMPARE(shown("hand")[u"held"][u"name"], "kite");
        QCOMPARE(learner.ask({{"type", "look"}}), "done");
        QVERIFY(shown("said")[0].toString().endsWith("claims: kite") && shown("ballot").isUndefined());
        QCOMPARE(takeFirstOffer(), "done");
        QVERIFY(shown("said")[1].toString().endsWith("claims: kite; noted: kite"));
        QVERIFY(shown("coach").toString().startsWith("two players claim the kite"));

        QJsonObject screen;
        for (int step = 0; step < 100 && screen.value("screen") != "result"; ++step) {
            rig.settle();
            Phone again(url, 1); // One connection would be cut off for asking so fast.
            screen = again.table();
            const QJsonValue vote = screen.value("ballot")[u"vote"];
            if (screen.value("hand")[u"seen"] == false)
                QCOMPARE(again.ask({{"type", "look"}}), "done");
            else if (!screen.value("offers").toArray().isEmpty())
                QCOMPARE(again.ask(screen.value("offers")[0][u"request"].toObject()), "done");
            else if (vote.isDouble() && !screen.contains("closesAt"))
                QCOMPARE(again.ask({{"type", "ballot"}, {"vote", vote}, {"for", 2}}), "done");
            else
                rig.clock.advance(3s);
        }
        QCOMPARE(screen.value("coach"), "that is the whole game.");
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_Escape);
        QVERIFY(Phone(url, 1).tables().isEmpty());
    }

    void writesAnEntryOnceAlsoAcrossARestartAndTheEnd()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true}));
        const QUrl url = openRoom(rig);
        const QDateTime when = rig.clock.now().addSecs(90);
        rig.clock.advance(1h);
        QCOMPARE(Phone(url, 1).claim(0), "done");
        QCOMPARE(Phone(url, 1).ask(caught("a", 1, when)), "done");
        rig.restart();
        Phone ana(url, 1);
        QCOMPARE(ana.ask(caught("a", 1, when)), "done");
        QCOMPARE(entriesOf(rig, 0).size(), 1);
        QCOMPARE(entriesOf(rig, 0).first().at, when);

        Phone ben(url, 2);
        QCOMPARE(ben.claim(1), "done");
        QCOMPARE(ben.ask(caught("a", 2, rig.clock.now())), "done");
        QCOMPARE(entriesOf(rig, 1).size(), 1);

        QVERIFY(rig.table().attempt(Finish()));
        QCOMPARE(ana.ask(caught("a", 1, when)), "done");
        QCOMPARE(ana.ask(caught("b", 1, when)), describe(Refusal::MatchOver));
        QCOMPARE(ana.ask({{"type", "withdraw"}, {"entry", 1}}), describe(Refusal::MatchOver));
    }

    void correctsAndWithdrawsOnlyItsOwnEntries()
    {
        Rig rig;
        goodboy::Setup setup = goodBoySetup(rig, 3, {.secret = true});
        setup.endsAt = rig.clock.now().addSecs(3600);
        QVERIFY(rig.start(setup).attempt(goodboy::Catch{0, 1}));
        rig.clock.advance(2h);
        Phone ben(openRoom(rig), 2);
        QCOMPARE(ben.claim(1), "done");
        QCOMPARE(ben.ask({{"type", "withdraw"}, {"entry", 1}, {"author", 1}}), describe(Refusal::NoSuchEntry));
        QCOMPARE(ben.ask(caught("a", 2, rig.clock.now(), false)), describe(Refusal::AfterDeadline));
        QCOMPARE(ben.ask(caught("b", 2, rig.clock.now())), "done");
        QCOMPARE(entriesOf(rig, 1).first().at, setup.endsAt);

        QJsonObject correction = caught("c", 0, setup.endsAt.addSecs(-60), false);
        correction.insert("entry", 1);
        QCOMPARE(ben.ask(correction), "done");
        QCOMPARE(entriesOf(rig, 1), QList<goodboy::Fact>({{goodboy::Fact::Catch, 1, 0, setup.endsAt.addSecs(-60), 1}}));
        QCOMPARE(ben.ask({{"type", "withdraw"}, {"entry", 1}}), "done");
        QVERIFY(entriesOf(rig, 1).isEmpty());
        QCOMPARE(entriesOf(rig, 0).size(), 1);
    }

    void tellsTheNumberOfANewEntryAlsoWhenItIsSentAgain()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 3, {.secret = true, .followCard = true}));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        for (int repeat = 0; repeat < 2; ++repeat) {
            QVERIFY(table.attempt(goodboy::Challenge{0, 2}));
            QCOMPARE(ana.ask(caught("a", 1, rig.clock.now())), "done");
            QCOMPARE(ana.received.last(), R"({"entry":2,"id":"a","type":"done"})");
        }
    }

    void aTimeThatIsGivenLaterKeepsAnEntryInItsPlace()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true, .followCard = true}));
        const QDateTime early = rig.clock.now().addSecs(60);
        rig.clock.advance(1h);
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ana.ask(caught("a", 1, rig.clock.now())), "done");
        QCOMPARE(ana.ask(caught("b", 2, rig.clock.now())), "done");
        QJsonObject correction = caught("c", 2, early, false);
        correction.insert("entry", 2);
        QCOMPARE(ana.ask(correction), "done");
        QCOMPARE(entriesOf(rig, 0).first().details.happenedAt, QDateTime());
        QCOMPARE(entriesOf(rig, 0).last().details.happenedAt, early);
    }

    void countsALeaversLateEntryAndALateReading()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 4, {.secret = true, .followCard = true}));
        const QUrl url = openRoom(rig);
        QCOMPARE(Phone(url, 1).claim(0), "done");
        const QDateTime when = rig.clock.now().addSecs(60);
        rig.clock.advance(1h);
        QVERIFY(table.attempt(Leave{0, 2}));

        Phone ana(url, 1);
        QJsonObject entry = caught("a", 1, when);
        entry.insert("as", 2);
        QCOMPARE(ana.ask(entry), describe(Refusal::PhoneHasNoSeat));
        entry.insert("as", 1);
        QCOMPARE(ana.ask(entry), "done");
        QVERIFY(table.attempt(Finish()));
        QCOMPARE(ana.ask({{"type", "look"}, {"as", 1}, {"when", when.toMSecsSinceEpoch()}}), "done");
        const auto result = std::get<goodboy::FinalView>(*rig.match().game().finalView());
        QCOMPARE(result.table.card->standings.at(1).score, 1);
        QCOMPARE(result.table.card->handler, 1);
        QCOMPARE(result.readings, QList<goodboy::Reading>({{0, when}}));
    }

    void keepsThePinOfTheLastMatchAndAsksForNoneOnHonour()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true}));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ana.ask({{"type", "pin"}, {"pin", "1234"}}), "done");
        rig.start(goodBoySetup(rig, 3, {.secret = true}));
        QCOMPARE(ana.table()[u"hasFormerPin"], true);
        QCOMPARE(ana.ask({{"type", "pin"}, {"keepFormer", true}}), "done");
        QVERIFY(rig.table().locks().hasPin(0) && rig.table().locks().checkPin(0, "1234"));
        rig.start(goodBoySetup(rig, 3, {.secret = true, .onHonour = true}));
        QCOMPARE(ana.table()[u"me"], "Ana");
        QVERIFY(!ana.table().contains("hasPin"));
    }

    void choosesAPinOnce()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true}));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ana.table()[u"hasPin"], false);
        QCOMPARE(ana.ask({{"type", "pin"}, {"pin", "12x4"}}), "A PIN has four digits.");
        QCOMPARE(ana.ask({{"type", "pin"}, {"pin", "1234"}}), "done");
        QCOMPARE(ana.ask({{"type", "pin"}, {"pin", "9999"}}), "This seat already has a PIN.");
        QVERIFY(rig.table().locks().checkPin(0, "1234"));
    }

    void servesBothMatchesFromOnePhone()
    {
        Rig rig;
        const QString weekend = rig.start(goodBoySetup(rig, 5)).id();
        Phone ben(openRoom(rig), 2);
        QCOMPARE(ben.claim(1), "done");
        rig.start(bestcard::Setup{{"Eli", "Dev", "Cleo", "Ben", "Ana"}});
        const QJsonArray tables = ben.tables();
        QCOMPARE(tables.size(), 2);
        QCOMPARE(tables[0][u"screen"], "best-card");
        QCOMPARE(tables[0][u"me"], "Ben");
        QJsonObject entry = caught("a", 2, rig.clock.now());
        entry.insert("match", weekend);
        QCOMPARE(ben.ask(entry), "done");
        QCOMPARE(ben.tables().at(1)[u"news"][0], "Ben caught Cleo.");
    }
};
GOODCARD_SUITE(PlayTest)

} // namespace goodcard::test

#include "PlayTest.moc"
