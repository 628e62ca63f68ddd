#include "ui/sound/Stream.h"

#include <algorithm>

namespace goodcard {

namespace {

constexpr qint64 bufferMicroseconds = 150'000;
constexpr std::chrono::milliseconds feedingInterval(20);
constexpr std::chrono::seconds longestStall(5); // A Bluetooth speaker takes seconds to wake.

} // namespace

Stream::Stream()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = new QAudioSink(device, format, this);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_pipe = m_sink->start();
    if (!m_pipe)
        return;
    connect(&m_devices, &QMediaDevices::audioOutputsChanged, this, [this, device] {
        if (QMediaDevices::defaultAudioOutput().id() != device.id())
            emit lost();
    });
    m_stalled.setRemainingTime(longestStall);
    connect(&m_feeding, &QTimer::timeout, this, &Stream::feed);
    m_feeding.start(feedingInterval);
}

void Stream::play(Sound sound, qreal gain)
{
    if (!isOpen())
        return;
    const QList<qint16> samples = synthesise(sound);
    m_due.resize(std::max(m_due.size(), samples.size()));
    for (qsizetype index = 0; index < samples.size(); ++index)
        m_due[index] += int(samples.at(index) * gain);
}

void Stream::feed()
{
    constexpr qsizetype sampleSize = sizeof(qint16);
    const qsizetype room = m_sink->state() == QAudio::StoppedState ? -1 : m_sink->bytesFree();
    if (room < 0 || (room < sampleSize && m_stalled.hasExpired())) {
        m_feeding.stop();
        emit lost();
        return;
    }
    if (room < sampleSize)
        return;
    m_stalled.setRemainingTime(longestStall);
    QList<qint16> samples(room / sampleSize);
    for (qsizetype index = 0; index < std::min(samples.size(), m_due.size()); ++index)
        samples[index] = qint16(std::clamp(m_due.at(index), -32'767, 32'767));
    const qint64 written =
        m_pipe->write(reinterpret_cast<const char *>(samples.constData()), samples.size() * sampleSize);
    m_due.remove(0, std::clamp<qsizetype>(written / sampleSize, 0, m_due.size()));
}

} // namespace goodcard
