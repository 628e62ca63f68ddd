#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>

namespace goodcard {

class Clock : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// In UTC.
    virtual QDateTime now() const = 0;

signals:
    /// Time no longer follows from the timers that are running: sleep, a reset clock or another time zone.
    void jumped();
    /// The machine was asleep. `jumped` follows.
    void woke();
};

/// The wall clock. Timers stand still during sleep, so it compares the two to notice a jump.
class SystemClock : public Clock {
    Q_OBJECT
public:
    explicit SystemClock(QObject *parent = nullptr);

    QDateTime now() const override;
    /// Starts looking for jumps, which takes an event loop.
    void watch();
    /// Looks for a jump at once.
    void check();

private:
    QTimer m_watchdog;
    qint64 m_lead = 0; ///< Wall clock minus steady clock, in milliseconds.
    int m_zoneOffset = 0;
};

} // namespace goodcard
