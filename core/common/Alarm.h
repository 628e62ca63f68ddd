#pragma once

#include "core/common/Clock.h"

namespace goodcard {

/// Rings once when the clock reaches an instant, also if it gets there by a jump.
class Alarm : public QObject {
    Q_OBJECT
public:
    explicit Alarm(const Clock &clock, QObject *parent = nullptr);

    /// A null time stops the alarm. It never rings from inside this call.
    void setFor(const QDateTime &time);
    void setIn(std::chrono::milliseconds delay);
    void stop() { setFor({}); }

signals:
    void rang();

private:
    void check();

    const Clock &m_clock;
    QTimer m_timer;
    QDateTime m_time;
};

} // namespace goodcard
