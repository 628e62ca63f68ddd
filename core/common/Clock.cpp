#include "core/common/Clock.h"

#include <chrono>

namespace goodcard {

namespace {

constexpr qint64 jumpToleranceMs = 1500;

qint64 wallClockLead()
{
    using namespace std::chrono;
    return QDateTime::currentMSecsSinceEpoch()
        - duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

} // namespace

SystemClock::SystemClock(QObject *parent)
    : Clock(parent)
    , m_lead(wallClockLead())
    , m_zoneOffset(QDateTime::currentDateTime().offsetFromUtc())
{
    m_watchdog.setInterval(std::chrono::seconds(2));
    m_watchdog.setTimerType(Qt::VeryCoarseTimer);
    connect(&m_watchdog, &QTimer::timeout, this, &SystemClock::check);
}

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

void SystemClock::watch()
{
    m_watchdog.start();
}

void SystemClock::check()
{
    const qint64 lead = wallClockLead();
    const qint64 drift = lead - std::exchange(m_lead, lead);
    const int zoneOffset = QDateTime::currentDateTime().offsetFromUtc();
    const bool zoneChanged = std::exchange(m_zoneOffset, zoneOffset) != zoneOffset;
    if (drift > jumpToleranceMs)
        emit woke();
    if (qAbs(drift) > jumpToleranceMs || zoneChanged)
        emit jumped();
}

} // namespace goodcard
