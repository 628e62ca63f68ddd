#include "core/common/Clock.h"

namespace goodcard {

namespace {

constexpr std::chrono::seconds tick{2};
constexpr std::chrono::milliseconds jumpTolerance{1500};
/// No tick is this late on a machine that is only busy.
constexpr std::chrono::seconds longestGap = 3 * tick;

SystemClock::Reading readClocks()
{
    using namespace std::chrono;
    const QDateTime now = QDateTime::currentDateTime();
    return {milliseconds(now.toMSecsSinceEpoch()), duration_cast<milliseconds>(steady_clock::now().time_since_epoch()),
            now.offsetFromUtc()};
}

} // namespace

SystemClock::SystemClock(QObject *parent)
    : Clock(parent)
{
    m_watchdog.setInterval(tick);
    m_watchdog.setTimerType(Qt::VeryCoarseTimer);
    connect(&m_watchdog, &QTimer::timeout, this, &SystemClock::check);
}

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

void SystemClock::watch()
{
    m_latest = readClocks();
    m_watchdog.start();
}

void SystemClock::check()
{
    const Reading former = m_latest;
    m_latest = readClocks();
    compare(former, m_latest);
}

void SystemClock::compare(const Reading &former, const Reading &latest)
{
    const auto gap = latest.steady - former.steady;
    const auto drift = latest.wall - former.wall - gap;
    // During sleep the steady clock stands still on Linux, and runs on on Windows.
    const bool slept = drift > jumpTolerance || gap > longestGap;
    if (slept)
        emit woke();
    if (slept || drift < -jumpTolerance || latest.zoneOffset != former.zoneOffset)
        emit jumped();
}

} // namespace goodcard
