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
};
GOODCARD_SUITE(TwinsTest)

} // namespace goodcard::test

#include "TwinsTest.moc"
