#include "core/match/MatchFile.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

using namespace std::chrono_literals;

namespace goodcard::test {

/// Records all that Ana's phone is sent in matches that differ only in what she may not know.
class TwinsTest : public QObject {
    Q_OBJECT

    using Script = std::function<void(Rig &, Phone &, const QUrl &)>;

    static QStringList record(const Setup &setup, const Script &script)
    {
        Rig rig;
        const auto ids = replay({.id = "twin", .setup = setup}).and_then([&](const Replay &fresh) {
            return rig.library().import({fresh});
        });
        rig.room().open(ids.value().first());
        const QUrl url = overThisCarrier(openRoom(rig));
        Phone ana(url, 1);
        ana.claim(0);
        script(rig, ana, url);
        ana.tables();
        return ana.received;
    }

    static QStringList bestCardWith(Seat holder, const QList<int> &ballots, int looks)
    {
        return record(bestcard::Setup{players(5)}, [&](Rig &rig, Phone &ana, const QUrl &url) {
            Phone ben(url, 2);
            QCOMPARE(ben.claim(1), "done");
            QVERIFY(rig.table().attempt(dealtRound(5, holder)));
            ana.tables();
            QCOMPARE(ana.ask({{"type", "look"}}), "done");
            for (int look = 0; look < looks; ++look)
                QCOMPARE(ben.ask({{"type", "look"}}), "done");
            for (const int choice : ballots)
                QCOMPARE(ben.ask({{"type", "ballot"}, {"vote", 1}, {"for", choice}}), "done");
            for (const int choice : {1, 2, 3, 9})
                ana.ask({{"type", "ballot"}, {"vote", 1}, {"for", choice}});
            QVERIFY(rig.table().attempt(bestcard::Verdict{bestcard::Choice::player(1)}));
        });
    }

    static QStringList goodBoyWith(Seat firstHandler, const QList<goodboy::Catch> &catches)
    {
        const goodboy::Setup setup{.players = players(5), .rules = {.secret = true}, .firstHandler = firstHandler};
        return record(setup, [&](Rig &rig, Phone &ana, const QUrl &url) {
            Phone ben(url, 2);
            QCOMPARE(ben.claim(1), "done");
            for (const goodboy::Catch &caught : catches) {
                QVERIFY(rig.table().attempt(caught));
                QCOMPARE(ben.ask({{"type", "look"}}), "done");
                ana.tables();
            }
            rig.clock.advance(10s);
            const qint64 now = rig.clock.now().toMSecsSinceEpoch();
            QCOMPARE(ana.ask({{"type", "look"}}), "done");
            QCOMPARE(ana.ask({{"type", "catch"}, {"other", 4}, {"when", now}}), "done");
            ana.ask({{"type", "withdraw"}, {"entry", 2}});
            ana.ask({{"type", "challenge"}, {"other", 1}, {"when", now}});
        });
    }

    /// From the draw to the last moment at which the table can play on. `others` plays the rest, at each stage.
    static QStringList weekendWith(Seat firstHandler, bool openStart, const std::function<void(Rig &)> &others)
    {
        const goodboy::Setup setup{.players = players(5),
                                   .rules = {.secret = true, .followCard = true, .openStart = openStart},
                                   .firstHandler = firstHandler,
                                   .startsAt = FakeClock().now()};
        return record(setup, [&](Rig &rig, Phone &ana, const QUrl &) {
            const qint64 now = rig.clock.now().toMSecsSinceEpoch();
            const auto othersPlay = [&] {
                ana.tables();
                others(rig);
                ana.tables();
            };
            othersPlay();
            QCOMPARE(ana.ask({{"type", "acknowledge"}}), "done");
            for (int pause = 0; pause < 15; ++pause) { // Until the first Handler is no longer announced.
                rig.clock.advance(50s);
                ana.tables();
            }
            othersPlay();
            QJsonObject note{{"type", "catch"}, {"other", 5}, {"when", now}, {"justNow", true}, {"check", true}};
            QCOMPARE(ana.ask(note), "done");

            Teller &teller = rig.table().teller();
            QVERIFY(teller.endGame());
            othersPlay();
            note.insert("entry", 1);
            note.insert("sameTime", true);
            note.insert("quote", "Stay a while");
            QCOMPARE(ana.ask(note), "done");
            if (openStart) {
                QVERIFY(teller.ask(Telling::WhatHappened));
                othersPlay();
            }
            QVERIFY(teller.resumePlay());
        });
    }

    static void doNothing(Rig &) { }

    static void haveABusyDay(Rig &rig)
    {
        Table &table = rig.table();
        QVERIFY(table.attempt(Look{2, true}, {.at = rig.clock.now()}));
        QVERIFY(table.attempt(goodboy::Catch{2, 1, {"Fetch", "Pass the salt"}}));
        QVERIFY(table.attempt(goodboy::Catch{1, 3}) && table.attempt(goodboy::Challenge{3, 2}));
        QVERIFY(rig.table().markBriefed(3));
    }

private slots:
    void initTestCase_data() { addCarrierRows(); }

    void bestCardTellsNothingOfOtherHandsOrBallots()
    {
        const QStringList sent = bestCardWith(1, {3}, 1);
        QCOMPARE_GT(sent.size(), 12);
        QCOMPARE(bestCardWith(4, {1, 5, 4}, 3), sent);
        QVERIFY(bestCardWith(0, {3}, 1) != sent); // Her own card does show.
    }

    void goodBoyTellsNothingOfOthersEntries()
    {
        const QStringList sent = goodBoyWith(1, {});
        QCOMPARE_GT(sent.size(), 8);
        QCOMPARE(goodBoyWith(2, {{2, 1}, {1, 4}, {4, 1}, {1, 3}, {3, 1}, {3, 2}}), sent);
        QVERIFY(goodBoyWith(1, {{1, 0}}) != sent);
    }

    void aSecretDrawAndTheGatheringTellNothingOfOthersNotesOrReadings()
    {
        const QStringList sent = weekendWith(1, false, doNothing);
        QVERIFY(!sent.filter("Someone else starts with the card.").isEmpty());
        QVERIFY(!sent.filter("Gather round!").isEmpty());
        QCOMPARE(weekendWith(2, false, haveABusyDay), sent);
        QVERIFY(weekendWith(0, false, doNothing) != sent);
    }

    void anOpenStartAndTheFirstQuestionTellNothingOfOthersNotes()
    {
        const QStringList sent = weekendWith(2, true, doNothing);
        QVERIFY(!sent.filter("Cleo starts with the card.").isEmpty());
        QVERIFY(!sent.filter("Cleo had the card.").isEmpty());
        QCOMPARE(weekendWith(2, true, haveABusyDay), sent);
    }
};
GOODCARD_SUITE(TwinsTest)

} // namespace goodcard::test

#include "TwinsTest.moc"
