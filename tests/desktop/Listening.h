#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <span>

// For tests that run under with-desktop.sh.
namespace goodcard::test {

/// A Speech Dispatcher with eSpeak NG, through which `desktop::Speech` speaks for as long as this lives.
class SpeechServer {
public:
    SpeechServer()
    {
        const QString socket = m_folder.filePath("socket");
        m_server.start("speech-dispatcher",
                       {"--run-single", "--timeout=0", "--communication-method=unix_socket", "--socket-path=" + socket,
                        "--pid-file=" + m_folder.filePath("pid"), "--log-dir=" + m_folder.path()});
        if (!QTest::qWaitFor([&] { return QFile::exists(socket); }, 20'000))
            qFatal("Speech Dispatcher did not start: %s", m_server.readAllStandardError().constData());
        qputenv("SPEECHD_ADDRESS", "unix_socket:" + socket.toLocal8Bit());
    }

    ~SpeechServer()
    {
        qputenv("SPEECHD_ADDRESS", m_formerAddress);
        m_server.terminate();
        m_server.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(SpeechServer)

private:
    QByteArray m_formerAddress = qgetenv("SPEECHD_ADDRESS");
    QTemporaryDir m_folder;
    QProcess m_server;
};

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
