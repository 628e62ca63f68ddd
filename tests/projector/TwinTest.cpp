#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

namespace {

/// All that reached the room during a match.
struct Recording {
    QList<QImage> frames;
    QStringList words;
    QList<QList<Sound>> sounds;
    Seat firstHandler = 0; ///< Not for the room.

    void take(Audience &room)
    {
        for (const int ms : {300, 3000}) {
            room.wait(std::chrono::milliseconds(ms));
            frames.append(room.sees());
            words.append(room.reads());
            sounds.append(room.heard);
        }
    }
};

/// The twins differ in their notes and, after a secret draw, in who starts. Each goes as far as it can back out.
Recording secretWeekend(bool twin, bool openStart)
{
    Rig rig(twin && !openStart ? 4 : 1);
    Audience room(rig);
    Table &table = rig.start(goodboy::Setup{.players = players(4),
                                            .rules = {.secret = true, .followCard = true, .openStart = openStart},
                                            .firstHandler = byLot,
                                            .startsAt = rig.clock.now(),
                                            .endsAt = rig.clock.now().addSecs(12)});
    Teller &teller = rig.table().teller();
    Recording recording{.firstHandler = std::get<goodboy::Setup>(rig.match().file().setup).firstHandler};
    const auto take = [&] {
        if (twin)
            QVERIFY(table.attempt(goodboy::Catch{recording.firstHandler, (recording.firstHandler + 1) % 4, {"Sit"}}));
        recording.take(room);
    };
    take();
    rig.table().callCheckIn();
    take();
    rig.table().passOver({0, 1, 2, 3});
    take();
    take();
    rig.table().check(teller.endGame());
    take();
    if (openStart) {
        rig.table().check(teller.ask(Telling::WhatHappened));
        take();
    }
    rig.table().check(teller.resumePlay());
    take();
    return recording;
}

/// The twins differ in the deal and in the hidden ballots, until the cards are turned over in the last frames.
Recording dealtRound(bool twin)
{
    using namespace bestcard;
    Rig rig;
    Table &table = rig.start(bestcard::Setup{players(5)});
    Audience room(rig);
    Recording recording;
    const auto play = [&](const auto &move) {
        QVERIFY(table.attempt(move));
        recording.take(room);
    };
    Deal deal{.noted = {Card::Kite, Card::Fish, Card::Sock, Card::Key, Card::Moon}};
    deal.held = deal.noted;
    if (twin)
        deal.centre = *std::exchange(deal.held[2], Card::Best);
    play(StartRound{.deal = deal});
    play(Look{2});
    play(Ballot{0, twin ? Choice::player(2) : Choice::centre()});
    play(Ballot{0, Choice::centre()});
    play(Ballot{1, Choice::player(twin ? 2 : 4)});
    play(Verdict{Choice::centre()});
    play(Reveal{});
    return recording;
}

} // namespace

class TwinTest : public QObject {
    Q_OBJECT
private slots:
    void aSecretCardChangesNothing_data()
    {
        QTest::addColumn<bool>("openStart");
        QTest::newRow("secret draw") << false;
        QTest::newRow("open start") << true;
    }

    void aSecretCardChangesNothing()
    {
        QFETCH(const bool, openStart);
        const Recording one = secretWeekend(false, openStart);
        const Recording other = secretWeekend(true, openStart);
        QCOMPARE(one.firstHandler == other.firstHandler, openStart);
        QCOMPARE(one.frames, other.frames);
        QCOMPARE(one.words, other.words);
        QCOMPARE(one.sounds, other.sounds);
        QCOMPARE(one.sounds.last().count(Sound::TimeUp), 2);
        QCOMPARE(one.sounds.last().contains(Sound::Bark), openStart);
        QVERIFY(one.words.join(' ').contains("Gather round!"));
        QCOMPARE(one.words.join(' ').contains("What happened?"), openStart);
    }

    void theDealAndHiddenBallotsChangeNothingUntilTheReveal()
    {
        const Recording one = dealtRound(false);
        const Recording other = dealtRound(true);
        QCOMPARE(one.frames.size(), 14);
        // Even the drum roll, in the thirteenth frame, gives nothing away.
        QCOMPARE(one.frames.first(13), other.frames.first(13));
        QCOMPARE(one.sounds.first(13), other.sounds.first(13));
        QCOMPARE(one.words.first(12), other.words.first(12));
        QVERIFY(one.frames.last() != other.frames.last());
        QCOMPARE(one.sounds.last().last(), Sound::Right);
        QCOMPARE(other.sounds.last().last(), Sound::Wrong);
    }
};
GOODCARD_SUITE(TwinTest)

} // namespace goodcard::test

#include "TwinTest.moc"
