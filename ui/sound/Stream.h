#pragma once

#include "ui/sound/Sound.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QTimer>

namespace goodcard {

/// Only for goodcard_audio. One stream to the default device, which carries silence between the sounds: a TV or a
/// Bluetooth speaker swallows the start of each new one.
class Stream : public QObject {
    Q_OBJECT
public:
    /// Does nothing without a device.
    Stream();

    bool isOpen() const { return m_pipe != nullptr; }
    /// Over whatever is playing. `gain` is from 0 to 1.
    void play(Sound sound, qreal gain);

signals:
    /// The device has gone, has stopped taking samples or is no longer the default.
    void lost();

private:
    void feed();

    QMediaDevices m_devices;
    QAudioSink *m_sink = nullptr;
    QIODevice *m_pipe = nullptr;
    QList<int> m_due; ///< The sum of the sounds, from the next sample on.
    QTimer m_feeding;
    QDeadlineTimer m_stalled;
};

} // namespace goodcard
