#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QProcess>

#include <span>

namespace goodcard::test {

namespace {

QByteArray pactl(const QStringList &arguments)
{
    return runTool("pactl", arguments).out;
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
        Audience room(rig);
        QVERIFY(!pactl({"list", "clients"}).contains("goodcard_audio"));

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
            QTRY_VERIFY(!rig.desk().findChild<Speaker *>()->children().isEmpty());
            // Stopped both before and after the server has made its stream.
            if (turn >= 4)
                QTRY_VERIFY(!pactl({"list", "short", "sink-inputs"}).isEmpty());
            turn % 2 == 0 ? rig.trigger("mute") : rig.restart();
            QTRY_VERIFY(pactl({"list", "short", "sink-inputs"}).isEmpty());
        }
    }

    void soundComesBackWithTheServer()
    {
        const QTemporaryDir home;
        const QByteArray usual = qgetenv("PULSE_SERVER");
        const auto restore = qScopeGuard([&] { qputenv("PULSE_SERVER", usual); });
        qputenv("PULSE_SERVER", "unix:" + home.filePath("socket").toUtf8());
        Rig rig;
        for (int life = 0; life < 2; ++life) {
            QProcess server;
            // On the desktop's bus, its own server has taken the name.
            server.setEnvironment(
                {"HOME=" + home.path(), "XDG_RUNTIME_DIR=" + home.path(), "DBUS_SESSION_BUS_ADDRESS=disabled:"});
            server.start("pulseaudio",
                         {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--load=module-null-sink",
                          "--load=module-native-protocol-unix auth-anonymous=1 socket=" + home.filePath("socket")});
            const auto stop = qScopeGuard([&] {
                server.kill();
                server.waitForFinished();
            });
            QTRY_VERIFY(!pactl({"list", "short", "sinks"}).isEmpty());
            rig.trigger("louder");
            QTRY_VERIFY(!pactl({"list", "short", "sink-inputs"}).isEmpty());
        }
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
        QTRY_VERIFY_WITH_TIMEOUT(rig.desk().findChild<Speaker *>()->children().isEmpty(), 10'000);
    }
};
GOODCARD_SUITE(AudioTest)

} // namespace goodcard::test

#include "AudioTest.moc"
