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
            QVERIFY(rig.match().submit(dealtRound(5, holder)));
            ana.tables();
            QCOMPARE(ana.ask({{"type", "look"}}), "done");
            for (int look = 0; look < looks; ++look)
                QCOMPARE(ben.ask({{"type", "look"}}), "done");
            for (const int choice : ballots)
                QCOMPARE(ben.ask({{"type", "ballot"}, {"vote", 1}, {"for", choice}}), "done");
            for (const int choice : {1, 2, 3, 9})
                ana.ask({{"type", "ballot"}, {"vote", 1}, {"for", choice}});
            QVERIFY(rig.match().submit(bestcard::Verdict{bestcard::Choice::player(1)}));
        });
    }

    static QStringList goodBoyWith(Seat firstHandler, const QList<goodboy::Catch> &catches)
    {
        const goodboy::Setup setup{.players = players(5), .rules = {.secret = true}, .firstHandler = firstHandler};
        return record(setup, [&](Rig &rig, Phone &ana, const QUrl &url) {
            Phone ben(url, 2);
            QCOMPARE(ben.claim(1), "done");
            for (const goodboy::Catch &caught : catches) {
                QVERIFY(rig.match().submit(caught));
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

    /// Ben catches Ana once in each twin, after whatever `before` does.
    static QStringList interviewWith(Seat firstHandler, const Script &before)
    {
        const goodboy::Setup setup{
            .players = players(5), .rules = {.secret = true, .followCard = true}, .firstHandler = firstHandler};
        return record(setup, [&](Rig &rig, Phone &ana, const QUrl &url) {
            const qint64 now = rig.clock.now().toMSecsSinceEpoch();
            QCOMPARE(ana.ask({{"type", "acknowledge"}}), "done");
            before(rig, ana, url);
            ana.tables();
            QCOMPARE(ana.ask({{"type", "catch"}, {"other", 5}, {"when", now}, {"justNow", true}, {"check", true}}),
                     "done");
            QVERIFY(rig.match().submit(goodboy::Catch{1, 0, {"Sit"}}));
            QCOMPARE(ana.ask({{"type", "dispute"}, {"author", 2}, {"entry", 1}}), "done");
            QCOMPARE(ana.ask({{"type", "dispute"}, {"author", 2}, {"entry", 2}}), describe(Refusal::NoSuchEntry));
            QCOMPARE(ana.ask({{"type", "catch"},
                              {"entry", 1},
                              {"other", 5},
                              {"when", now},
                              {"sameTime", true},
                              {"quote", "Stay a while"}}),
                     "done");
        });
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

    void anInterviewTellsNothingOfOthersEntriesDisputesOrReadings()
    {
        const auto nothing = [](Rig &, Phone &, const QUrl &) { };
        const auto busyDay = [](Rig &rig, Phone &, const QUrl &) {
            Match &match = rig.match();
            QVERIFY(match.submit(Look{2, true}, rig.clock.now()));
            QVERIFY(match.submit(goodboy::Catch{2, 1, {"Fetch", "Pass the salt"}}));
            QVERIFY(match.submit(goodboy::Catch{1, 3}) && match.submit(goodboy::Challenge{3, 1}));
            QVERIFY(match.submit(goodboy::Dispute{1, 1}));
            rig.table().markBriefed(3);
        };
        const QStringList sent = interviewWith(1, nothing);
        QVERIFY(!sent.filter("caught you").isEmpty());
        QCOMPARE(interviewWith(2, busyDay), sent);
        QVERIFY(interviewWith(0, nothing) != sent);
    }
};
GOODCARD_SUITE(TwinsTest)

} // namespace goodcard::test

#include "TwinsTest.moc"
