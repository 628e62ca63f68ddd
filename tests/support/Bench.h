#pragma once

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <cstdio>

// For benchmarks, which report and never fail on a time.
namespace goodcard::test {

template <class Work> double millisecondsFor(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(QList<double> samples, int percent)
{
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * percent / 100);
}

/// Of this process, or of the one with that id. Zero where there is no /proc.
inline double residentMiB(const QString &process = QStringLiteral("self"))
{
    QFile status("/proc/" + process + "/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.section("VmRSS:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

/// What the main thread of that process has used so far. Zero where there is no /proc.
inline double cpuMilliseconds(qint64 process)
{
    QFile times(QStringLiteral("/proc/%1/schedstat").arg(process));
    return times.open(QIODevice::ReadOnly) ? times.readAll().split(' ').first().toDouble() / 1e6 : 0;
}

/// The line that `scripts/bench` collects.
inline void report(const char *what, double value, const char *unit, double budget)
{
    std::printf("RESULT %s: %.2f %s (budget %g)%s\n", what, value, unit, budget, value > budget ? " OVER" : "");
    std::fflush(stdout);
}

} // namespace goodcard::test
