// goodcard_audio: plays sounds and says lines, as its standard input orders, and ends with that input.
// Qt connects to the sound and speech servers once in a process, and cannot safely close a stream that is still being
// made. So this mends and closes nothing: it ends, and desktop::AudioHelper starts another.

#include "ui/platform/Exit.h"
#include "ui/platform/SpeechEngine.h"
#include "ui/sound/Stream.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <cstdio>
#include <iostream>
#include <optional>
#include <string>
#include <thread>

namespace goodcard {

namespace {

using desktop::AudioOrder;
using desktop::exitAtOnce;
using desktop::VoiceState;

void answer(const AudioOrder &order, VoiceState voice = VoiceState::Ready)
{
    std::fputs(desktop::AudioAnswer{order.number, voice}.toLine().constData(), stdout);
    std::fflush(stdout);
}

/// Has the main thread.
class Sounds : public QObject {
public:
    Sounds()
    {
        m_idle.setInterval(std::chrono::minutes(1));
        connect(&m_idle, &QTimer::timeout, this, [this] {
            // A stream that nobody wants keeps the sound card awake, and a missing device may be there by now.
            if (m_stream && m_stream->isOpen() != m_keepsStream)
                exitAtOnce();
        });
    }

    /// Any order shows that the helper is in use.
    void take(const AudioOrder &order)
    {
        m_idle.start();
        if (order.isForVoice())
            return;
        if (order.kind != AudioOrder::Play)
            m_keepsStream = order.kind == AudioOrder::KeepStream;
        if (order.kind != AudioOrder::ReleaseStream)
            open();
        if (order.kind == AudioOrder::Play)
            m_stream->play(Sound(order.sound), order.volume);
        answer(order);
    }

private:
    void open()
    {
        if (!m_stream) {
            m_stream.emplace();
            connect(&*m_stream, &Stream::lost, this, [] { exitAtOnce(); });
            m_nextTry.setRemainingTime(std::chrono::seconds(2));
        } else if (!m_stream->isOpen() && m_nextTry.hasExpired()) {
            exitAtOnce(); // The next process may find a device.
        }
    }

    std::optional<Stream> m_stream;
    bool m_keepsStream = false;
    QDeadlineTimer m_nextTry; ///< Without a device, not every sound is worth a process.
    QTimer m_idle;
};

/// Has a thread of its own, since an engine that is loading would starve the stream.
class Voice : public QObject {
public:
    /// From any thread. Lines that wait before this order are no longer said.
    void expect(const AudioOrder &order)
    {
        if (order.kind != AudioOrder::CheckVoice)
            m_latest = order.number;
    }

    void take(const AudioOrder &order)
    {
        const VoiceState state = order.kind == AudioOrder::StopSaying ? VoiceState::Ready : prepare(order.language);
        if (order.kind == AudioOrder::Say && state == VoiceState::Ready && order.number == m_latest)
            m_engine->say(order.text, std::clamp(order.volume, 0.0, 1.0));
        else if (order.kind != AudioOrder::CheckVoice)
            stop();
        if (m_engine && m_engine->isBroken())
            exitAtOnce();
        answer(order, state);
    }

    void stop()
    {
        if (m_engine)
            m_engine->stop();
    }

private:
    VoiceState prepare(const QString &language)
    {
        if (!m_engine)
            m_engine = desktop::SpeechEngine::make();
        if (m_engine && m_language != language) {
            m_language = language;
            m_state = m_engine->chooseVoice(QLocale(language));
        }
        return m_state;
    }

    std::unique_ptr<desktop::SpeechEngine> m_engine;
    QString m_language;
    VoiceState m_state = VoiceState::NoEngine;
    std::atomic<int> m_latest = 0;
};

/// Has a thread of its own too, so that the process ends with the window even if the other two hang.
[[noreturn]] void readOrders(Sounds &sounds, Voice &voice)
{
    for (std::string line; std::getline(std::cin, line);) {
        const AudioOrder order = AudioOrder::fromLine(QByteArray::fromStdString(line));
        QMetaObject::invokeMethod(&sounds, [&sounds, order] { sounds.take(order); });
        if (order.isForVoice()) {
            voice.expect(order);
            QMetaObject::invokeMethod(&voice, [&voice, order] { voice.take(order); });
        }
    }
    voice.expect({.kind = AudioOrder::StopSaying});
    QMetaObject::invokeMethod(&voice, [&voice] {
        voice.stop();
        exitAtOnce();
    });
    QThread::sleep(1);
    exitAtOnce();
}

} // namespace

} // namespace goodcard

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Good Card");
    goodcard::Sounds sounds;
    goodcard::Voice voice;
    QThread voiceThread;
    voice.moveToThread(&voiceThread);
    voiceThread.start();
    const std::thread reader([&] { goodcard::readOrders(sounds, voice); });
    QCoreApplication::exec();
    goodcard::desktop::exitAtOnce();
}
