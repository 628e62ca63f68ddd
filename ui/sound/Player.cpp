// goodcard_audio SOUND VOLUME: plays one sound on the default device, and fails if it cannot.
// Qt connects to the sound server once in a process, and cannot safely stop a stream that is still being made.
// A process for each sound finds a server that has restarted, and can be ended at any moment.

#include "ui/sound/Sound.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <cstdlib>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Good Card");
    const QStringList arguments = QCoreApplication::arguments();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (arguments.size() != 3 || device.isNull())
        return EXIT_FAILURE;
    QAudioFormat format;
    format.setSampleRate(goodcard::sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    const QList<qint16> samples = goodcard::synthesise(goodcard::Sound(arguments[1].toInt()));
    QByteArray bytes(reinterpret_cast<const char *>(samples.constData()), samples.size() * format.bytesPerSample());
    bytes.append(format.bytesForDuration(300'000), 0); // PulseAudio may drop the end of a stream.
    QBuffer buffer(&bytes);
    if (!buffer.open(QIODevice::ReadOnly))
        return EXIT_FAILURE;
    QAudioSink sink(device, format);
    sink.setVolume(arguments[2].toDouble());
    sink.start(&buffer);

    // By the clock, since a device that goes away never reports the end. The server clears up the stream.
    const auto length = std::chrono::milliseconds(format.durationForBytes(qint32(bytes.size())) / 1000);
    QTimer::singleShot(length + std::chrono::seconds(2), [] { std::_Exit(EXIT_SUCCESS); });
    return QCoreApplication::exec();
}
