#pragma once

#include "ui/platform/AudioHelper.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <span>

// For tests that run under with-desktop.sh.
namespace goodcard::test {

/// A PulseAudio that takes the place of the desktop's for as long as this lives.
class SoundServer {
public:
    SoundServer()
    {
        qputenv("PULSE_SERVER", "unix:" + m_home.filePath("socket").toUtf8());
        // On the desktop's bus, its own server has taken the name.
        m_server.setEnvironment(
            {"HOME=" + m_home.path(), "XDG_RUNTIME_DIR=" + m_home.path(), "DBUS_SESSION_BUS_ADDRESS=disabled:"});
        start();
    }

    ~SoundServer()
    {
        qputenv("PULSE_SERVER", m_formerAddress);
        stop();
    }

    Q_DISABLE_COPY_MOVE(SoundServer)

    void start()
    {
        const QString socket = m_home.filePath("socket");
        QFile::remove(socket);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                        "--load=module-null-sink sink_name=goodcard_room norewinds=1",
                        "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        if (!QTest::qWaitFor([&] { return QFile::exists(socket); }, 20'000))
            qFatal("PulseAudio did not start: %s", m_server.readAllStandardError().constData());
    }

    void stop()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

private:
    QByteArray m_formerAddress = qgetenv("PULSE_SERVER");
    QTemporaryDir m_home;
    QProcess m_server;
};

/// A Speech Dispatcher with eSpeak NG, through which `desktop::Speech` speaks for as long as this lives.
class SpeechServer {
public:
    /// The scribe is a second synthesiser, for English and Japanese, that writes down its lines.
    enum Voices { EspeakOnly, WithScribe };

    explicit SpeechServer(Voices voices = EspeakOnly)
    {
        qputenv("SPEECHD_ADDRESS", "unix_socket:" + m_folder.filePath("socket").toLocal8Bit());
        if (voices == WithScribe) {
            write("speechd.conf",
                  R"(AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
AddModule "scribe" "sd_generic" "FOLDER/scribe.conf"
DefaultModule espeak-ng
)");
            write("scribe.conf", R"(GenericExecuteSynth "echo \'$DATA\' >>FOLDER/written"
GenericDelimiters "|"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "en-us" "en" "utf-8"
GenericLanguage "ja" "ja" "utf-8"
AddVoice "en" "FEMALE1" "quill"
AddVoice "ja" "FEMALE1" "brush"
)");
            m_options.append("--config-dir=" + m_folder.path());
        }
        start();
    }

    ~SpeechServer()
    {
        qputenv("SPEECHD_ADDRESS", m_formerAddress);
        stop();
    }

    Q_DISABLE_COPY_MOVE(SpeechServer)

    void start()
    {
        const QString socket = m_folder.filePath("socket");
        QFile::remove(socket);
        m_server.start("speech-dispatcher",
                       m_options
                           + QStringList{"--socket-path=" + socket, "--pid-file=" + m_folder.filePath("pid"),
                                         "--log-dir=" + m_folder.path()});
        if (!QTest::qWaitFor([&] { return QFile::exists(socket); }, 20'000))
            qFatal("Speech Dispatcher did not start: %s", m_server.readAllStandardError().constData());
    }

    void stop()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    /// By the scribe.
    QString lastWritten() const
    {
        QFile file(m_folder.filePath("written"));
        return file.open(QIODevice::ReadOnly) ? QString(file.readAll()).trimmed().section('\n', -1) : QString();
    }

private:
    void write(const QString &name, QString text) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.replace("FOLDER", m_folder.path()).toUtf8()) < 0)
            qFatal("%s", qPrintable(file.errorString()));
    }

    QByteArray m_formerAddress = qgetenv("SPEECHD_ADDRESS");
    QStringList m_options{"--run-single", "--timeout=0", "--communication-method=unix_socket"};
    QTemporaryDir m_folder;
    QProcess m_server;
};

/// The process id of goodcard_audio, or 0.
inline qint64 audioHelperId()
{
    const QList<QProcess *> processes = desktop::AudioHelper::shared()->findChildren<QProcess *>();
    return processes.isEmpty() ? 0 : processes.last()->processId();
}

/// Records the room. Its times are those of the recording, so a busy machine does not change them.
class Recording {
public:
    using Milliseconds = std::chrono::milliseconds;

    Recording()
    {
        m_recorder.start(
            "parec",
            {"--device=goodcard_room.monitor", "--format=s16ne", "--channels=1", "--rate=16000", "--latency-msec=30"});
        if (!m_recorder.waitForReadyRead())
            qFatal("Run this through tests/desktop/with-desktop.sh");
    }

    ~Recording()
    {
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Recording)

    int peak()
    {
        int loudest = 0;
        for (const int sample : samples())
            loudest = std::max(loudest, std::abs(sample));
        return loudest;
    }

    /// From the first sound to the last.
    Milliseconds sounding()
    {
        const std::span<const qint16> all = samples();
        const auto first = std::ranges::find_if(all, isSound);
        return first == all.end() ? Milliseconds() : duration(all.end() - first - silentEnd(all));
    }

    /// There was sound, and it is over.
    bool hasFallenSilent() { return sounding() > Milliseconds() && duration(silentEnd(samples())) > Milliseconds(700); }

private:
    static bool isSound(int sample) { return std::abs(sample) > 200; }
    static Milliseconds duration(qsizetype samples) { return Milliseconds(samples / 16); }
    static qsizetype silentEnd(std::span<const qint16> all)
    {
        return std::find_if(all.rbegin(), all.rend(), isSound) - all.rbegin();
    }

    std::span<const qint16> samples()
    {
        m_bytes += m_recorder.readAllStandardOutput();
        return {reinterpret_cast<const qint16 *>(m_bytes.constData()), size_t(m_bytes.size() / 2)};
    }

    QProcess m_recorder;
    QByteArray m_bytes;
};

} // namespace goodcard::test
