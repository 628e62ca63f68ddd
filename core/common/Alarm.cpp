#include "core/common/Alarm.h"

#include <algorithm>

namespace goodcard {

Alarm::Alarm(const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_clock(clock)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Alarm::check);
    connect(&clock, &Clock::jumped, this, &Alarm::check);
}

void Alarm::setFor(const QDateTime &time)
{
    constexpr qint64 dayMs = 86'400'000; // QTimer counts in an int.
    m_time = time;
    if (time.isValid())
        m_timer.start(int(std::clamp<qint64>(m_clock.now().msecsTo(time), 0, dayMs)));
    else
        m_timer.stop();
}

void Alarm::setIn(std::chrono::milliseconds delay)
{
    setFor(m_clock.now().addMSecs(delay.count()));
}

void Alarm::check()
{
    if (!m_time.isValid() || m_clock.now() < m_time) {
        setFor(m_time);
        return;
    }
    stop();
    emit rang();
}

} // namespace goodcard
