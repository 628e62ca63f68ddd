#include "tests/phones/Phone.h"
#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

namespace goodcard::test {

using namespace std::chrono_literals;
using bestcard::Choice;

namespace {

QString plain(QString text)
{
    return text.remove(QChar(0x2068)).remove(QChar(0x2069));
}

/// A match of best card! for five, of whom the first `count` are on phones.
struct Sofa {
    explicit Sofa(const bestcard::Rules &rules = {.appDeals = true}, int count = 5)
        : id(rig.start(bestcard::Setup{players(5), rules}).id())
        , url(openRoom(rig))
    {
        for (Seat seat = 0; seat < count; ++seat)
            phones.emplace_back(std::make_unique<Phone>(url, seat + 1))->claim(seat);
    }

    Table &table() { return **rig.room().tableOf(id); }
    const TableState &state() { return table().state(); }
    Phase phase() { return state().phase(); }
    QString said(Seat seat, const char *field) { return plain(phones.at(seat)->table().value(field).toString()); }
    QString screen(Seat seat) { return plain(QJsonDocument(phones.at(seat)->table()).toJson()); }

    void restart()
    {
        rig.restart();
        int number = 0;
        for (std::unique_ptr<Phone> &phone : phones)
            phone = std::make_unique<Phone>(url, ++number);
    }

    void wait(std::chrono::milliseconds time)
    {
        rig.settle();
        rig.clock.advance(time);
        rig.settle();
    }

    bool ask(const QList<Seat> &seats, QJsonObject request)
    {
        request.insert("match", id);
        return std::ranges::all_of(seats, [&](Seat seat) { return phones.at(seat)->ask(request) == u"done"; });
    }
    bool ready(const QList<Seat> &seats, int round) { return ask(seats, {{"type", "ready"}, {"round", round}}); }
    bool vote(const QList<Seat> &seats, const QJsonValue &choice = "centre")
    {
        return ask(seats, {{"type", "ballot"}, {"vote", state().round()->vote}, {"for", choice}});
    }

    /// Each of them sends what their button of that label holds.
    bool tap(const QList<Seat> &seats, const QString &label)
    {
        return std::ranges::all_of(seats, [&](Seat seat) {
            const QJsonObject shown = phones.at(seat)->table();
            for (const char *list : {"offers", "moreOffers"}) {
                for (const auto &offer : shown.value(list).toArray()) {
                    if (plain(offer.toObject().value("label").toString()) == label)
                        return ask({seat}, offer.toObject().value("request").toObject());
                }
            }
            return false;
        });
    }

    /// Ana has the best card, and is caught. It ends with the verdict.
    bool decideRound()
    {
        const bool voted = table().play(dealtRound(5, 0)) && vote({0}) && vote({1, 2, 3, 4}, 1);
        wait(3s);
        return voted;
    }

    /// For a target of 2, which all but Ana reach.
    bool playToTheResult()
    {
        const bool decided = decideRound();
        wait(3s);
        wait(15s);
        return decided && phase() == Phase::Result;
    }

    Rig rig;
    QString id;
    QUrl url;
    std::vector<std::unique_ptr<Phone>> phones;
};

const QList<Seat> everyone{0, 1, 2, 3, 4};
constexpr bestcard::Rules toTwo{.target = 2, .appDeals = true};

} // namespace

/// The phones run a match of best card!, and the laptop overrules them.
class SofaTest : public QObject {
    Q_OBJECT

private slots:
    void aMajorityDealsTheRoundThatItAskedFor()
    {
        Sofa at;
        Audience room(at.rig);
        QVERIFY(at.ready({0, 0, 1}, 1));
        QCOMPARE(at.phones[2]->ask({{"type", "ready"}, {"round", 2}}), describe(Refusal::CannotDealThatRound));
        for (const QString &shown : {at.screen(4), plain(room.reads()), plain(at.rig.text("absences"))})
            QVERIFY2(shown.contains("ready: Ana and Ben. it takes 1 more."), qPrintable(shown));
        at.rig.shoot("sofa-ready");

        QVERIFY(at.tap({1}, "deal round 1"));
        at.restart();
        QCOMPARE(at.state().proposals, QList<Proposal>({{Proposal::Deal, 1, {0}, 2}}));
        QVERIFY(at.ready({2, 3}, 1));
        QCOMPARE(at.phase(), Phase::Looking);

        QVERIFY(at.table().play(Undo()));
        QCOMPARE(at.state().proposals, QList<Proposal>({{Proposal::Deal, 1, {}, 3}}));
        QVERIFY(at.table().play(bestcard::StartRound()) && at.table().play(bestcard::VoidRound()));
        QVERIFY(at.ready({0, 1, 2}, 1) && at.table().play(bestcard::Verdict{Choice::centre()}));
        QVERIFY(at.table().play(bestcard::Reveal()));
        at.wait(5s);
        QVERIFY(at.ready(everyone, 1));
        QCOMPARE(at.phase(), Phase::BetweenRounds);
    }

    void aVoteClosesThreeSecondsAfterItsLastChangeAndTheRevealFollows()
    {
        Sofa at;
        QVERIFY(at.table().play(dealtRound(5, 0)) && at.vote({0, 1, 2, 3}));
        at.wait(10s);
        QVERIFY(at.screen(0).contains("yet to vote: Eli."));
        QVERIFY(at.vote({4}));
        QCOMPARE(at.phones[0]->table().value("closesAt"), at.rig.clock.now().addSecs(3).toMSecsSinceEpoch());
        at.rig.shoot("sofa-closing");
        at.wait(2s);
        QVERIFY(at.vote({4}, 1));
        at.wait(2999ms);
        QVERIFY(at.vote({4}, 1)); // No change.
        QCOMPARE(at.phase(), Phase::Voting);
        at.wait(1ms);
        QCOMPARE(at.phase(), Phase::Decided);
        QCOMPARE(at.said(0, "next"), "here come the cards.");
        at.restart();
        at.wait(3s);
        QCOMPARE(at.said(1, "status"), "wrong. Ana had the best card.");
        const QJsonArray cards = at.phones[1]->table().value("cards").toArray();
        QCOMPARE(cards.size(), 6);
        QVERIFY(cards[0][u"best"].toBool());
        QCOMPARE(cards[0][u"points"], "+2");
        QCOMPARE(cards[1][u"card"][u"name"], "fish");
    }

    void afterAnUndoItWaitsForANewBallot()
    {
        Sofa at;
        QVERIFY(at.decideRound() && at.table().play(Undo()));
        at.wait(10s);
        at.restart();
        at.wait(10s);
        QCOMPARE(at.phase(), Phase::Voting);
        QVERIFY(at.vote({4}));
        at.wait(3s);
        QCOMPARE(at.phase(), Phase::Decided);
    }

    void theLaptopOverrules()
    {
        Sofa at;
        QVERIFY(at.table().play(dealtRound(5, 0)) && at.vote(everyone));
        at.rig.click("changeBallots");
        at.wait(10s);
        QCOMPARE(at.phase(), Phase::Voting);
        at.rig.click("skipBallots");
        at.wait(3s);
        at.rig.click("changeVerdict");
        at.wait(10s);
        at.rig.click("seat1");
        at.wait(10s);
        QCOMPARE(at.state().round()->verdict, Choice::player(0));
        QCOMPARE(at.said(0, "next"), "the host shows the cards.");
    }

    void aMajorityClosesAVoteThatAPhoneSleepsThrough()
    {
        Sofa at;
        Audience room(at.rig);
        QVERIFY(at.ready({0, 1, 2}, 1));
        QVERIFY(room.reads().contains("everyone, look at your cards."));
        QVERIFY(at.rig.room().narration().contains("everyone, look at your cards."));
        QVERIFY(at.vote({0, 1}) && !at.tap({0}, "close the vote"));
        QVERIFY(at.vote({2}, 1) && at.tap({0, 1}, "close the vote"));
        QVERIFY(plain(room.reads()).contains("yet to vote: Dev and Eli."));
        QVERIFY(at.tap({2}, "close the vote"));
        at.wait(5s);
        QCOMPARE(at.phase(), Phase::Split);

        // A call for the first vote is none for the second.
        QVERIFY(at.vote({0, 1, 2}) && at.ask({0, 1, 2}, {{"type", "call"}, {"for", "close-vote"}, {"about", 1}}));
        QCOMPARE(at.state().proposals, QList<Proposal>({{Proposal::CloseVote, 2, {}, 3}}));
        QVERIFY(at.phones[0]->table().contains("tally"));
        QVERIFY(at.tap({0, 1, 2}, "close the vote"));
        QCOMPARE(at.phase(), Phase::BuildUp);
        QVERIFY(!at.phones[0]->table().contains("tally"));
    }

    void eachPauseStartsWhenTheWallHasCaughtUp()
    {
        Sofa at(toTwo);
        Audience room(at.rig);
        QVERIFY(at.table().play(dealtRound(5, 0)) && at.vote({0}) && at.vote({1, 2, 3, 4}, 1));
        QVERIFY(room.reads().contains("everyone has voted."));
        const QList<std::pair<std::chrono::seconds, Phase>> steps{
            {3s, Phase::BuildUp}, {2s, Phase::Decided}, {2s, Phase::Decided}, {1s, Phase::BuildUp},
            {2s, Phase::Finale},  {14s, Phase::Finale}, {1s, Phase::Result}};
        for (const auto &[time, phase] : steps) {
            QVERIFY(!at.screen(0).contains("rematch") && !at.screen(0).contains("share the win!"));
            at.wait(time);
            QCOMPARE(at.phase(), phase);
        }
        QVERIFY(!at.screen(0).contains("had the best card"));
    }

    void aMajorityPlaysOffATieAndCallsTheLastRound()
    {
        Sofa at(toTwo);
        QVERIFY(at.playToTheResult() && at.tap({0, 1, 2}, "play off the tie"));
        QCOMPARE(at.said(4, "banner"), "play-off. lead alone to win.");
        QVERIFY(at.ready({0}, 2) && at.tap({0, 1, 2}, "make it the last round"));
        QCOMPARE(at.state().proposals, QList<Proposal>({{Proposal::Deal, 2, {0}, 2}}));
        QVERIFY(at.decideRound());
        at.wait(3s);
        at.wait(6s);
        QCOMPARE(at.phase(), Phase::Result);
    }

    void aRematchStartsOnceWhereverTheHostIs_data()
    {
        QTest::addColumn<QString>("page");
        for (const char *page : {"match", "hallOfFame", "back"})
            QTest::newRow(page) << page;
    }

    void aRematchStartsOnceWhereverTheHostIs()
    {
        QFETCH(const QString, page);
        Sofa at(toTwo);
        if (page != u"match")
            at.rig.trigger(page);
        QVERIFY(at.playToTheResult() && at.tap({0, 1, 2}, "rematch"));
        QVERIFY(at.ask(everyone, {{"type", "call"}, {"for", "rematch"}}));
        const QList<Table *> running = at.rig.room().running();
        QCOMPARE(running.size(), 1);
        QCOMPARE(at.rig.room().table(), page == u"back" ? nullptr : running.first());
        at.id = running.first()->id();
        QVERIFY(at.tap({2, 3, 4}, "deal round 1"));
        QCOMPARE(at.phase(), Phase::Looking);
    }

    void aRematchLeavesTheHostsSetUpAlone()
    {
        Sofa at(toTwo);
        QVERIFY(at.playToTheResult() && at.tap({0, 1}, "rematch"));
        at.rig.room().showSetUp(GameKind::GoodBoy);
        QCOMPARE(at.phones[2]->ask({{"type", "call"}, {"for", "rematch"}, {"match", at.id}}),
                 describe(Refusal::HostIsBusy));
        QVERIFY(at.rig.room().running().isEmpty());
    }

    void theMajorityFollowsThoseWhoPlay()
    {
        Sofa at;
        QVERIFY(at.ready({0, 1, 1}, 1) && at.tap({3}, "sit out"));
        QCOMPARE(at.phones[3]->ask({{"type", "ready"}, {"round", 1}}), describe(Refusal::SitsOut));
        QVERIFY(at.tap({4}, "sit out"));
        at.wait(0s);
        QCOMPARE(at.phase(), Phase::Looking);
        QCOMPARE(at.said(3, "status"), "the others are playing.");
        QCOMPARE(at.phones[0]->ask({{"type", "sit-out"}}), describe(Refusal::TooFewPlaying));

        QVERIFY(at.tap({3}, "come back in") && at.ask({0, 0}, {{"type", "leave"}}));
        QCOMPARE(at.said(0, "next"), "you leave after this round.");
        QVERIFY(at.vote({0, 1, 2}));
        at.wait(3s);
        at.wait(3s);
        QCOMPARE(at.state().bestCard()->playing(), QList({false, true, true, true, false}));
    }

    void anyPlayerLetsANewcomerInButMovesNoSeat()
    {
        Sofa at;
        Phone gus(at.url, 7);
        Phone other(at.url, 8);
        QCOMPARE(gus.ask({{"type", "join"}, {"name", "Gus"}}), "done");
        QCOMPARE(other.ask({{"type", "claim"}, {"seat", 2}, {"askHost", true}}), "done");
        QCOMPARE(gus.ask({{"type", "let-in"}, {"name", "Gus"}}), describe(Refusal::PhoneHasNoSeat));
        QCOMPARE(at.state().newcomers, QStringList("Gus"));
        QVERIFY(at.tap({3}, "let Gus in"));
        for (const char *name : {"Gus", "Ben", ""})
            QVERIFY(at.ask({0}, {{"type", "let-in"}, {"name", name}}));
        QCOMPARE(gus.table().value("me"), "Gus");
        QCOMPARE(at.state().seats.size(), 6);
        QCOMPARE(at.said(1, "me"), "Ben");
    }

    void manyTapsStartOneTimer()
    {
        Sofa at;
        QVERIFY(at.ready({0, 1, 2}, 1) && at.tap({0}, "two-minute timer") && at.ask({1, 2}, {{"type", "timer"}}));
        QCOMPARE(at.state().deadline(), at.rig.clock.now().addSecs(120));
    }

    void aSeatAtTheLaptopLeavesTheVoteToTheHost()
    {
        Sofa at({.appDeals = true}, 2);
        QVERIFY(!at.tap({0}, "deal round 1"));
        QVERIFY(at.table().play(dealtRound(5, 0)));
        at.table().takeTurn({});
        for (const Seat seat : {2, 3, 4})
            QVERIFY(at.table().play(bestcard::Ballot{seat, Choice::centre()}));
        QVERIFY(at.vote({0, 1}));
        at.wait(10s);
        QCOMPARE(at.phase(), Phase::Voting);
    }

    void realCardsAndColoursNeedTheHost()
    {
        Sofa at({.bestColour = true});
        QCOMPARE(at.phones[0]->ask({{"type", "ready"}, {"round", 1}}), describe(Refusal::CannotDealThatRound));
        QVERIFY(at.table().play(bestcard::StartRound()) && at.vote(everyone));
        at.wait(3s);
        at.wait(10s);
        QCOMPARE(at.phase(), Phase::Decided);
        QCOMPARE(at.said(0, "next"), "everyone shows their card.");
    }

    void theCountdownTellsNothingOfCardsOrBallots()
    {
        const auto sentToAna = [](Seat holder, const QJsonValue &choice) {
            Sofa at;
            const qsizetype before = at.phones[0]->received.size();
            at.table().play(dealtRound(5, holder));
            at.vote({1, 2, 3}, choice);
            at.tap({1}, "close the vote");
            at.vote({0, 4});
            at.wait(2s);
            at.phones[0]->tables();
            return at.phones[0]->received.mid(before).replaceInStrings(at.id, "");
        };
        const QStringList sent = sentToAna(1, "centre");
        QVERIFY(sent.join("").contains("closesAt"));
        QCOMPARE(sentToAna(4, 1).last(), sent.last());
    }

    void aRoomCodeMayBeTypedInFullWidthLetters()
    {
        Rig rig;
        QUrl url = openRoom(rig);
        QString wide;
        for (const QChar letter : url.path().sliced(1).toLower())
            wide += QChar(letter.unicode() + 0xFEE0);
        url.setPath('/' + wide);
        Wire browser(url);
        QVERIFY(browser.exchange(browser.get(url.path(QUrl::FullyEncoded).toLatin1())).startsWith("HTTP/1.1 200"));
        Phone guest(url, 1);
        QVERIFY(eventually([&] { return guest.views > 0; }));

        rig.phones().turnOff();
        QVERIFY(guest.getsCutOff());
        QCOMPARE(guest.received.last(), R"({"type":"goodbye"})");
    }
};
GOODCARD_SUITE(SofaTest)

} // namespace goodcard::test

#include "SofaTest.moc"
