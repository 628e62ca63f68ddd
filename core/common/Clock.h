#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include <chrono>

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

/// The wall clock. It notices a jump by comparing itself with the steady clock, which the timers follow.
class SystemClock : public Clock {
    Q_OBJECT
public:
    struct Reading {
        std::chrono::milliseconds wall;
        std::chrono::milliseconds steady;
        int zoneOffset = 0;
    };

    explicit SystemClock(QObject *parent = nullptr);

    QDateTime now() const override;
    /// Starts looking for jumps, which takes an event loop.
    void watch();
    /// Looks for a jump at once, while it is watching.
    void check();
    /// Tells of a jump between those two.
    void compare(const Reading &former, const Reading &latest);

private:
    QTimer m_watchdog;
    Reading m_latest{};
};

} // namespace goodcard
