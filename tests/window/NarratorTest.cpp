#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QSet>

namespace goodcard::test {

class NarratorTest : public QObject {
    Q_OBJECT

    static constexpr goodboy::Rules openStart{.secret = true, .followCard = true, .openStart = true};

    static void listen(Rig &rig, QStringList &lines)
    {
        connect(&rig.room(), &Room::narrated, &rig.desk(), [&lines](const QString &line) {
            if (!line.isEmpty())
                lines.append(line);
        });
    }
    /// Aloud, and in writing: in the narrator's line, or where the page has the same words.
    static bool says(Rig &rig, const char *words)
    {
        const QStringList written{rig.text("narration"), rig.text("heading"), rig.text("sentence"),
                                  rig.text("headline") + '.', rig.text("advice")};
        return rig.room().narration().contains(QString::fromUtf8(words))
            && written.join(' ').contains(QString::fromUtf8(words));
    }

private slots:
    void callsARoundInWriting()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.openBallots = true, .appDeals = true}});
        QVERIFY(says(rig, "welcome."));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "round 1.") && says(rig, "Ana, look at your cards."));
        rig.press(Qt::Key_S);
        QVERIFY(says(rig, "Ben"));
        rig.press(Qt::Key_Escape);
        QVERIFY(says(rig, "say what you hold."));
        rig.type("t");
        rig.clock.advance(std::chrono::seconds(90));
        QVERIFY(says(rig, "30 second"));
        rig.clock.advance(std::chrono::seconds(30));
        QVERIFY(says(rig, "time."));
        rig.press(Qt::Key_Return);
        rig.type("211cc");
        QVERIFY(says(rig, "close the vote."));
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "no majority."));
        rig.type("ac");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.room().narration().startsWith(rig.text("heading")));
        rig.trigger("finish");
        QVERIFY(says(rig, "the others were pretty good."));
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.room().narration().isEmpty());
    }

    void teachesEachRuleOnceAndOnlyToNewPlayers()
    {
        QStringList lines;
        Rig rig;
        listen(rig, lines);
        const auto playFourRounds = [&rig] {
            for (int round = 0; round < 4; ++round) {
                rig.press(Qt::Key_Return);
                rig.type("11");
            }
        };
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(rig.find("takeLesson"));
        playFourRounds();
        QVERIFY(!rig.find("takeLesson"));
        QCOMPARE(lines.filter("a caught holder gets").size(), 1);
        const QStringList reveals = lines.filter("Ana had the best card");
        QCOMPARE(QSet(reveals.begin(), reveals.end()).size(), 4);
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(!rig.find("takeLesson"));
        playFourRounds();
        QCOMPARE(lines.filter("a caught holder gets").size(), 1);
        rig.start(bestcard::Setup{players(6)});
        QVERIFY(rig.find("takeLesson"));
    }

    void callsTheCheckInAndTheClock()
    {
        Rig rig;
        const QDateTime now = rig.clock.now();
        rig.start(goodboy::Setup{players(3), {.secret = true, .followCard = true}, 0, {}, now, now.addDays(1)});
        QVERIFY(says(rig, "Ana, come!") && !says(rig, "starts"));
        rig.table().passOver({0, 1, 2});
        QVERIFY(says(rig, "Off you go"));
        rig.table().callCheckIn();
        QVERIFY(says(rig, "Check-in time!"));
        rig.clock.advance(std::chrono::hours(23));
        QVERIFY(says(rig, "Only 1 hour to go."));
        rig.clock.suspendFor(std::chrono::minutes(55));
        QVERIFY(!says(rig, "10 minutes"));
        rig.clock.advance(std::chrono::minutes(5));
        QVERIFY(says(rig, "Paws down. End the game"));
    }

    void namesTheStarterOnceTheDrawHasHadItsTime()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4), openStart, byLot, {}, rig.clock.now()});
        const QString line = players(4).at(*rig.state().goodBoy()->firstHandler) + " starts with the card.";
        rig.clock.advance(std::chrono::milliseconds(firstDrawMs));
        QVERIFY(says(rig, "Welcome") && !rig.room().narration().contains(line));
        rig.clock.advance(std::chrono::seconds(1));
        QVERIFY(rig.room().narration().startsWith(line));

        rig.start(goodboy::Setup{players(4), openStart, 1, {}, rig.clock.now()});
        QVERIFY(says(rig, "Welcome") && says(rig, "Ben starts with the card."));
        rig.start(goodboy::Setup{players(4), openStart, byLot, {}, rig.clock.now()});
        rig.room().close();
        rig.clock.advance(std::chrono::seconds(5));
        QVERIFY(rig.room().narration().isEmpty());
    }

    void callsTheTellingAndTheStory()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4), openStart, 0, {}, rig.clock.now()});
        QVERIFY(rig.table().play(goodboy::Catch{0, 1, {.quote = "Sit here."}}));
        QVERIFY(rig.table().play(goodboy::Catch{2, 3}));
        Teller &teller = rig.table().teller();
        const auto after = [&rig](const Attempt &answer) { return answer ? rig.room().narration() : answer.error(); };
        QVERIFY(after(teller.endGame()).startsWith("The game is over."));
        QCOMPARE(after(teller.resumePlay()), "False alarm! Play goes on.");
        QVERIFY(teller.endGame());
        QCOMPARE(after(teller.ask(Telling::WhatHappened)), "Ana had the card. What happened?");
        QCOMPARE(after(teller.name(1)), "Ana caught Ben. “Sit here.” Good boy! What happened next, Ben?");
        QCOMPARE(after(teller.remind()), "Who got the card after Ben?");
        QCOMPARE(after(teller.name(3)), "Ben caught Dev. So obedient! And then, Dev?");
        QCOMPARE(after(rig.table().attempt(goodboy::Retell{2, {}, "Stay."})), "Ben caught Dev. “Stay.”");
        QCOMPARE(after(teller.takeBack()), "Oops! That one is taken back. Ben had the card. What happened?");
        QCOMPARE(after(teller.ask(Telling::WhoFoundIt)), "Who found the card on Ben?");
        QCOMPARE(after(teller.name(2)), "Cleo found the card on Ben. What a nose! Over to you, Cleo.");
        QCOMPARE(after(teller.remind()), "A note says: Cleo caught Dev.");
        QVERIFY(after(teller.stillHasIt()).endsWith("Cleo caught Dev. We have not heard that yet. Did it happen?"));
        QCOMPARE(after(teller.settleNote(false)),
                 "Is your number right? And did you make a catch that we have not heard?");
        QVERIFY(after(teller.nameWinners()).endsWith("does most catches settle it?"));
        QVERIFY(after(teller.settleTie(true)).startsWith("Ana wins!"));
        teller.showStory(0);
        QCOMPARE(rig.room().narration(), "Settle down for the story. Ana had the card first.");
        teller.showStory(1);
        QCOMPARE(rig.room().narration(), "Ana caught Ben. “Sit here.” What a helpful pup!");
        teller.showStory(3);
        QVERIFY(rig.room().narration().contains("Best Handler: Ana"));
    }

    void aClockSetBackTakesItsWarningBackAndGivesItAgain()
    {
        using namespace std::chrono_literals;
        Rig rig;
        const QDateTime now = rig.clock.now();
        rig.start(goodboy::Setup{players(3), {}, 0, {}, now, now.addDays(1)});
        rig.clock.advance(23h);
        rig.clock.advance(10s);
        QVERIFY(says(rig, "Only 1 hour to go."));
        QVERIFY(rig.find("message"));
        rig.clock.advance(-20h - 10s);
        QVERIFY(rig.room().narration().isEmpty());
        QVERIFY(!rig.find("message"));
        rig.clock.advance(20h);
        QVERIFY(says(rig, "Only 1 hour to go."));
    }

    void twinMatchesSoundAlike()
    {
        QList<QStringList> twins(2);
        for (int twin = 0; twin < 2; ++twin) {
            Rig rig(twin + 1);
            listen(rig, twins[twin]);
            rig.start(bestcard::Setup{players(5), {.appDeals = true}});
            rig.press(Qt::Key_Return);
            for (Seat seat = 0; seat < 5; ++seat) {
                rig.click("peek");
                rig.press(Qt::Key_Return);
            }
            for (Seat seat = 1; seat < 5; ++seat)
                QVERIFY(rig.table().play(
                    bestcard::Ballot{seat, twin == 0 ? bestcard::Choice::centre() : bestcard::Choice::player(0)}));
            for (const bool isOpen : {false, true}) {
                const goodboy::Rules rules{.secret = true, .followCard = true, .openStart = isOpen};
                rig.start(goodboy::Setup{players(3), rules, isOpen ? 0 : twin, {}, rig.clock.now()});
                for (int catches = 0; catches < twin * 3; ++catches)
                    QVERIFY(rig.table().play(goodboy::Catch{0, 2, {"Sit"}}));
                rig.table().callCheckIn();
                rig.table().passOver({0});
                rig.table().passOver({1, 2});
                QVERIFY(rig.table().teller().endGame());
                if (isOpen)
                    QVERIFY(rig.table().teller().ask(Telling::WhatHappened));
                QVERIFY(rig.table().teller().resumePlay());
            }
        }
        QCOMPARE_GT(twins[0].size(), 8);
        QCOMPARE(twins[0], twins[1]);
    }

    void theSettingSaysWhatToInstall()
    {
        Rig rig;
        rig.trigger("settings");
        rig.click("narrator");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("voiceProblem").contains("speech-dispatcher"), 30'000);
        rig.shoot("no-voice");
        rig.click("accept");
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        QVERIFY(says(rig, "round 1."));
    }
};
GOODCARD_SUITE(NarratorTest)

} // namespace goodcard::test

#include "NarratorTest.moc"
