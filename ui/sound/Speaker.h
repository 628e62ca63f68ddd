#pragma once

#include "ui/sound/Sound.h"

#include <QMap>
#include <QObject>

class QSettings;

namespace goodcard {

/// Plays the show's sounds at the remembered volume. No audio is loaded or opened before the first one.
class Speaker : public QObject {
    Q_OBJECT
public:
    Speaker(QSettings &settings, QObject *parent);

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

    QSettings &m_settings;
    QMap<Sound, QList<qint16>> m_samples;
};

} // namespace goodcard
