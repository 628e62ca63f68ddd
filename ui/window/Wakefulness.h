#pragma once

#include "core/common/Alarm.h"
#include "core/table/Room.h"
#include "ui/platform/Desktop.h"

#include <QOperatingSystemVersion>

namespace goodcard {

/// Keeps an idle laptop from suspending while phones are on, and while a deadline runs and it is on mains power.
class Wakefulness : public QObject {
    Q_OBJECT
public:
    struct Power {
        std::function<desktop::Hold(const QString &)> holdOffSleep = desktop::holdOffSleep;
        std::function<bool()> isOnMains = desktop::isOnMainsPower;
        /// Whatever it is asked.
        bool sleepsOnBattery = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    };

    Wakefulness(const Room &room, Archive &archive, Power power);

signals:
    /// Phones are on, and the laptop can no longer be kept awake for them.
    void maySleep();

private:
    void check();
    bool isDeadlineRunning() const;

    const Room &m_room;
    Archive &m_archive;
    Power m_power;
    Alarm m_nextCheck;
    bool m_phonesAreOn = false;
    bool m_maySleep = false;
    desktop::Hold m_hold;
};

} // namespace goodcard
