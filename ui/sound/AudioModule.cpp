#include "ui/sound/AudioModule.h"

#include "ui/sound/Sound.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

void goodcardPlay(const QList<qint16> &samples, qreal volume, QObject *owner)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(goodcard::sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    QByteArray bytes(reinterpret_cast<const char *>(samples.constData()), samples.size() * format.bytesPerSample());
    bytes.append(format.bytesForDuration(300'000), 0); // PulseAudio may drop the end of a stream.
    auto *sink = new QAudioSink(device, format, QCoreApplication::instance());
    auto *buffer = new QBuffer(sink);
    buffer->setData(bytes);
    if (buffer->open(QIODevice::ReadOnly)) {
        sink->setVolume(volume);
        sink->start(buffer);
    }
    // Qt 6.4 runs the event loop while it destroys a sink, and aborts there unless the sink was stopped first.
    auto *playing = new QObject(owner);
    QObject::connect(playing, &QObject::destroyed, sink, [sink] {
        sink->stop();
        sink->deleteLater();
    });
    // By the clock, since a device that goes away never reports the end.
    const auto length = std::chrono::milliseconds(format.durationForBytes(qint32(bytes.size())) / 1000);
    QTimer::singleShot(length + std::chrono::seconds(2), playing, &QObject::deleteLater);
}
