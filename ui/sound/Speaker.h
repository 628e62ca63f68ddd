#pragma once

#include "core/common/Settings.h"
#include "ui/sound/Sound.h"

#include <QObject>

#include <memory>

namespace goodcard {

namespace desktop {
class AudioHelper;
}

/// Plays the show's sounds at the remembered volume. No audio is loaded or opened before it is needed.
class Speaker : public QObject {
    Q_OBJECT
public:
    Speaker(Settings &settings, QObject *parent);
    ~Speaker() override;

    void play(Sound sound);
    /// Keeps a stream open unless muted, so that a TV or a Bluetooth speaker is awake for the next sound.
    void setStandingBy(bool standingBy);

    /// From 10 to 100.
    int volume() const;
    void setVolume(int volume);
    bool isMuted() const;
    void setMuted(bool muted);

signals:
    /// Also where there is no device to hear it on.
    void played(goodcard::Sound sound);

private:
    Settings &m_settings;
    std::shared_ptr<desktop::AudioHelper> m_helper;
    bool m_isStandingBy = false;
};

} // namespace goodcard
