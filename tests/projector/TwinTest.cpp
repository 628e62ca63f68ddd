#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

namespace {

/// All that reached the room during a match.
struct Recording {
    QList<QImage> frames;
    QStringList words;
    QList<QList<Sound>> sounds;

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

Recording secretWeekend(bool twin)
{
    Rig rig;
    const Seat first = twin ? 3 : 0;
    Match &match = rig.start(goodboy::Setup{
        .players = players(4), .rules = {.secret = true}, .firstHandler = first, .endsAt = rig.clock.now().addSecs(8)});
    Audience room(rig);
    Recording recording;
    for (int turn = 0; turn < 3; ++turn) {
        if (twin && !match.submit(goodboy::Catch{first, 1}))
            return {};
        recording.take(room);
    }
    return recording;
}

/// The twins differ in the deal and in the hidden ballots, until the cards are turned over in the last frames.
Recording dealtRound(bool twin)
{
    using namespace bestcard;
    Rig rig;
    Match &match = rig.start(bestcard::Setup{players(5)});
    Audience room(rig);
    Recording recording;
    const auto play = [&](const auto &move) {
        QVERIFY(match.submit(move));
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
    void aSecretCardChangesNothing()
    {
        const Recording one = secretWeekend(false);
        const Recording other = secretWeekend(true);
        QCOMPARE(one.frames, other.frames);
        QCOMPARE(one.words, other.words);
        QCOMPARE(one.sounds, other.sounds);
        QCOMPARE(one.sounds.last(), QList{Sound::TimeUp});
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
