#pragma once

#include "core/common/Settings.h"
#include "ui/sound/Sound.h"

#include <QDeadlineTimer>
#include <QObject>

namespace goodcard {

/// Plays the show's sounds at the remembered volume. No audio is loaded or opened before the first one.
class Speaker : public QObject {
    Q_OBJECT
public:
    Speaker(Settings &settings, QObject *parent);
    ~Speaker() override;

    void play(Sound sound);

    /// From 10 to 100.
    int volume() const;
    void setVolume(int volume);
    bool isMuted() const;
    void setMuted(bool muted);

signals:
    /// Also where there is no device to hear it on.
    void played(goodcard::Sound sound);

private:
    void output(Sound sound);
    void stop();

    Settings &m_settings;
    QDeadlineTimer m_nextTry; ///< Without a device, not every sound is worth a process.
};

} // namespace goodcard
