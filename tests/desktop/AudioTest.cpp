#include "tests/desktop/Listening.h"
#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QProcess>

#include <csignal>
#include <span>

namespace goodcard::test {

namespace {

QByteArray pactl(const QStringList &arguments)
{
    return runTool("pactl", arguments).out;
}

/// The number that PulseAudio has given to each.
QStringList streams()
{
    QStringList numbers = QString(pactl({"list", "short", "sink-inputs"})).split('\n', Qt::SkipEmptyParts);
    for (QString &line : numbers)
        line = line.section('\t', 0, 0);
    return numbers;
}

qsizetype loudSamples(std::span<const qint16> samples, int threshold)
{
    return std::ranges::count_if(samples, [threshold](int sample) { return std::abs(sample) > threshold; });
}

} // namespace

/// Runs under with-desktop.sh, whose PulseAudio has one null sink.
class AudioTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (!pactl({"list", "short", "sinks"}).contains("goodcard_room"))
            qFatal("Run this through tests/desktop/with-desktop.sh");
    }

    void aBarkReachesTheSinkAndNothingIsOpenedBefore()
    {
        QProcess microphone;
        microphone.start(
            "parec",
            {"--device=goodcard_room.monitor", "--format=s16ne", "--channels=1", "--rate=32000", "--latency-msec=30"});
        const auto stop = qScopeGuard([&] {
            microphone.kill();
            microphone.waitForFinished();
        });
        QVERIFY(microphone.waitForReadyRead());
        Rig rig;
        rig.settings().set(setting::volume, 100);
        Table &table = rig.start(goodboy::Setup{players(3)});
        rig.settle();
        QCOMPARE(audioHelperId(), 0);
        Audience room(rig);
        QTRY_COMPARE(streams().size(), 1);

        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        room.wait(std::chrono::milliseconds(200));
        QCOMPARE(room.heard, QList{Sound::Bark});
        QByteArray recorded;
        const auto heardSoFar = [&] {
            recorded += microphone.readAllStandardOutput();
            return loudSamples({reinterpret_cast<const qint16 *>(recorded.constData()), size_t(recorded.size() / 2)},
                               4000);
        };
        // Both woofs, so its end was not dropped.
        const QList<qint16> bark = synthesise(Sound::Bark);
        const qsizetype whole = loudSamples({bark.constData(), size_t(bark.size())}, 4000);
        QVERIFY(whole > 2000);
        QTRY_VERIFY(heardSoFar() > whole * 8 / 10);
        QVERIFY(pactl({"list", "clients"}).contains("goodcard_audio"));
    }

    void aSoundMayBeCutShort()
    {
        Rig rig;
        for (int turn = 0; turn < 6; ++turn) {
            rig.trigger("louder");
            QTRY_VERIFY(audioHelperId() > 0);
            // Stopped both before and after the server has made its stream.
            if (turn >= 4)
                QTRY_VERIFY(!pactl({"list", "short", "sink-inputs"}).isEmpty());
            turn % 2 == 0 ? rig.trigger("mute") : rig.restart();
            QTRY_VERIFY(pactl({"list", "short", "sink-inputs"}).isEmpty());
        }
    }

    void theShowKeepsOneStreamOpenUnlessMuted()
    {
        Rig rig;
        const Audience audience(rig);
        QTRY_COMPARE(streams().size(), 1);
        const QStringList first = streams();
        for (int bark = 0; bark < 2; ++bark) {
            Recording room;
            rig.trigger("louder");
            QTRY_VERIFY(room.hasFallenSilent());
            QCOMPARE(streams(), first);
        }
        rig.trigger("mute");
        QTRY_VERIFY(streams().isEmpty());
        rig.trigger("mute");
        QTRY_COMPARE(streams().size(), 1);
    }

    void theStreamComesBackAfterACrash()
    {
        Rig rig;
        const Audience audience(rig);
        QTRY_COMPARE(streams().size(), 1);
        const QStringList first = streams();
        QVERIFY(audioHelperId() > 0);
        QCOMPARE(kill(pid_t(audioHelperId()), SIGKILL), 0);
        QTRY_VERIFY(streams().size() == 1 && streams() != first);
    }

    void soundComesBackWithTheServer()
    {
        SoundServer server;
        Rig rig;
        for (int life = 0; life < 3; ++life) {
            Recording room;
            rig.trigger("louder");
            QTRY_VERIFY(room.hasFallenSilent());
            server.stop();
            server.start();
        }
    }

    void soundFollowsTheDefaultDevice()
    {
        const SoundServer server;
        pactl({"load-module", "module-null-sink", "sink_name=elsewhere"});
        pactl({"set-default-sink", "elsewhere"});
        Rig rig;
        const Audience audience(rig);
        QTRY_COMPARE(streams().size(), 1);
        pactl({"set-default-sink", "goodcard_room"});
        Recording room;
        const auto isHeard = [&] {
            rig.trigger("louder");
            return room.peak() > 4000;
        };
        QTRY_VERIFY(isHeard());
    }

    void playGoesOnWhenTheDeviceGoes()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{players(3)});
        Audience room(rig);
        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        room.wait(std::chrono::milliseconds(200));
        QTRY_VERIFY(!pactl({"list", "short", "sink-inputs"}).isEmpty());
        pactl({"unload-module", "module-null-sink"});
        QVERIFY(pactl({"list", "short", "sinks"}).isEmpty());
        QVERIFY(table.attempt(goodboy::Catch{1, 2}));
        room.wait(std::chrono::milliseconds(200));
        QVERIFY(room.reads().contains("Cleo has the card."));
        rig.trigger("mute");
        QTRY_COMPARE(audioHelperId(), 0);
    }
};
GOODCARD_SUITE(AudioTest)

} // namespace goodcard::test

#include "AudioTest.moc"
