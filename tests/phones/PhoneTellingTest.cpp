#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/common/GoodBoyWords.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace goodcard::test {

/// A secret match on phones: the notes, and the telling that ends it.
class PhoneTellingTest : public QObject {
    Q_OBJECT

    static constexpr goodboy::Rules secret{.secret = true, .followCard = true, .openStart = true};

    static QJsonObject caught(const Rig &rig, Seat victim, const QString &quote = {})
    {
        return {{"type", "catch"}, {"other", victim + 1}, {"when", rig.clock.now().toMSecsSinceEpoch()},
                {"justNow", true}, {"check", true},       {"quote", quote}};
    }
    static QJsonObject pageOf(Phone &phone) { return phone.table().value("page").toObject(); }
    static QJsonObject tellingOf(Phone &phone) { return phone.table().value("telling").toObject(); }
    static QList<int> marksIn(const QJsonObject &part)
    {
        const QJsonArray rows = part[u"card"][u"rows"].toArray();
        QList<int> marks;
        for (const auto &row : rows)
            marks.append(row[u"marks"].toInt());
        return marks;
    }

private slots:
    void sendsTheCardOnlyToWhomTheNotesLead()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, secret));
        const QUrl url = openRoom(rig);
        Phone ana(url, 1);
        Phone ben(url, 2);
        QCOMPARE(ana.claim(0), "done");
        QCOMPARE(ben.claim(1), "done");
        QCOMPARE(ben.table().value("starter")[u"text"], "Ana starts with the card.");
        QCOMPARE(ben.table().value("starter")[u"until"].toInteger(), rig.clock.now().addSecs(600).toMSecsSinceEpoch());
        QVERIFY(!pageOf(ben).contains(u"card") && !pageOf(ben).contains(u"draw"));

        QCOMPARE(ana.ask(caught(rig, 1, "Try my armchair")), "done");
        QVERIFY(!pageOf(ana).contains(u"card"));
        QCOMPARE(marksIn(pageOf(ben)), QList({0, 1, 0}));
        QVERIFY(pageOf(ben).value("status").toString().contains(QRegularExpression("^1 X.*, as noted so far$")));
        QVERIFY(ben.received.filter("Try my armchair").isEmpty());
    }

    void tellsASecretDrawUntilItIsAcknowledged()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.secret = true, .followCard = true}));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(!ana.table().contains(u"starter"));
        QCOMPARE(pageOf(ana).value("draw"), "You start with the card.");
        QCOMPARE(ana.ask({{"type", "acknowledge"}}), "done");
        QVERIFY(!pageOf(ana).contains(u"draw"));
    }

    void everyPhoneFollowsTheQuestionsAndTheStory()
    {
        Rig rig;
        QVERIFY(rig.start(goodBoySetup(rig, 3, secret)).attempt(goodboy::Catch{0, 1, {"Sit", "Take a seat"}}));
        const QUrl url = openRoom(rig);
        Phone ana(url, 1);
        Phone onlooker(url, 2);
        QCOMPARE(ana.claim(0), "done");
        const auto allAsk = [&](const QString &headline) {
            const words::Question asked = words::question(*rig.state().telling, players(3));
            const auto shows = [&](Phone &phone) {
                return tellingOf(phone).value("headline") == asked.headline
                    && tellingOf(phone).value("advice") == asked.advice;
            };
            return asked.headline == headline && shows(ana) && shows(onlooker);
        };
        Teller &teller = rig.table().teller();
        QVERIFY(teller.endGame() && allAsk("The game is over. Gather round!"));
        QCOMPARE(pageOf(ana).value("notes").toArray().size(), 1);
        QVERIFY(teller.ask(Telling::WhatHappened) && allAsk("Ana had the card. What happened?"));
        QCOMPARE(ana.table().value("screen"), "telling");
        QVERIFY(!ana.table().contains(u"page"));

        QVERIFY(teller.name(1) && allAsk("Ben had the card. What happened?"));
        QCOMPARE(tellingOf(ana).value("latest")[u"text"], "Ana caught Ben.");
        QCOMPARE(tellingOf(ana).value("latest")[u"quote"], "Sit: “Take a seat”");
        QCOMPARE(marksIn(tellingOf(onlooker)), QList({0, 1, 0}));
        QVERIFY(teller.name(2) && teller.stillHasIt() && allAsk("Is your number right?"));
        QVERIFY(ana.received.filter("wins!").isEmpty());
        QVERIFY(teller.nameWinners());
        QCOMPARE(ana.table().value("heading"), "Ana wins!");
        QVERIFY(!onlooker.table().contains(u"telling"));

        teller.showStory(1);
        QVERIFY(allAsk("Ana caught Ben."));
        QCOMPARE(marksIn(tellingOf(ana)), QList({0, 1, 0}));
        teller.showStory(3);
        QCOMPARE(tellingOf(ana).value("way"), QJsonArray({"Ana caught Ben.", "Ben caught Cleo."}));
        teller.showStory({});
        QCOMPARE(ana.table().value("heading"), "Ana wins!");
    }

    void aNoteThatArrivesDuringTheTellingIsReadOutAtTheCheck_data()
    {
        QTest::addColumn<int>("answersBefore");
        QTest::newRow("while the table gathers") << 0;
        QTest::newRow("at the first question") << 1;
        QTest::newRow("after a step") << 2;
        QTest::newRow("at the check") << 3;
    }

    void aNoteThatArrivesDuringTheTellingIsReadOutAtTheCheck()
    {
        QFETCH(const int, answersBefore);
        Rig rig;
        goodboy::Setup setup = goodBoySetup(rig, 3, secret);
        setup.endsAt = rig.clock.now().addSecs(3600);
        rig.start(setup);
        rig.clock.advance(2h);
        Phone cleo(openRoom(rig), 3);
        QCOMPARE(cleo.claim(2), "done");
        Teller &teller = rig.table().teller();
        QVERIFY(teller.endGame());
        const QList<std::function<Attempt()>> answers{[&] { return teller.ask(Telling::WhatHappened); },
                                                      [&] { return teller.name(1); },
                                                      [&] { return teller.stillHasIt(); }};
        for (const auto &answer : answers.first(answersBefore))
            QVERIFY(answer());
        QCOMPARE(cleo.ask(caught(rig, 0, "Come here")), "done");
        for (const auto &answer : answers.sliced(answersBefore))
            QVERIFY(answer());
        QCOMPARE(rig.state().telling->question, Telling::DidItHappen);
        QVERIFY(tellingOf(cleo).value("headline").toString().startsWith("A note says: "));
        QVERIFY(tellingOf(cleo).value("headline").toString().contains("Come here"));
        QVERIFY(teller.settleNote(true));
        QCOMPARE(marksIn(tellingOf(cleo)), QList({1, 1, 0}));
    }

    void asksAboutATieBeforeItNamesWinners()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, secret));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        Teller &teller = rig.table().teller();
        QVERIFY(teller.endGame() && teller.ask(Telling::WhatHappened) && teller.name(1) && teller.stillHasIt()
                && teller.nameWinners());
        QCOMPARE(tellingOf(ana).value("headline"), words::tie(*rig.state().goodBoy()).headline);
        QCOMPARE(marksIn(tellingOf(ana)), QList({0, 1, 0}));
        QVERIFY(ana.received.filter("share the win!").isEmpty() && ana.received.filter(R"("winner")").isEmpty());
        rig.table().tellWinners();
        QCOMPARE(ana.table().value("heading"), "Ana and Cleo share the win!");
    }

    void aStoredPaperMatchHasNoNotesButATelling()
    {
        Rig rig;
        rig.start(goodBoySetup(rig, 3, {.paper = true}));
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(!ana.table().contains(u"page"));
        Teller &teller = rig.table().teller();
        QVERIFY(teller.endGame());
        QVERIFY(ana.table().contains(u"telling") && !ana.table().contains(u"page"));
        QVERIFY(teller.ask(Telling::WhatHappened) && teller.name(2));
        QCOMPARE(marksIn(tellingOf(ana)), QList({0, 0, 1}));
    }
};
GOODCARD_SUITE(PhoneTellingTest)

} // namespace goodcard::test

#include "PhoneTellingTest.moc"
