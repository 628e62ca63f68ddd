#include "tests/startup/Launch.h"

#include "tests/support/Bench.h"

#include <QDir>
#include <QScopeGuard>

#include <thread>

namespace goodcard::test {

namespace {

using namespace std::chrono_literals;

struct Scheduling {
    double nanoseconds = 0;
    double slices = 0;
};

QHash<QString, Scheduling> schedulingByThread(const QString &process)
{
    QHash<QString, Scheduling> threads;
    const QDir tasks("/proc/" + process + "/task");
    const QStringList ids = tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString &id : ids) {
        QFile file(tasks.filePath(id + "/schedstat"));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        // Time on a core, time waiting for one, and how often it got one.
        const QByteArrayList fields = file.readAll().trimmed().split(' ');
        threads.insert(id, {fields.value(0).toDouble(), fields.value(2).toDouble()});
    }
    return threads;
}

Result<void> watchIdling(const QString &process, std::chrono::seconds idle, LaunchCost &cost)
{
    const QHash<QString, Scheduling> before = schedulingByThread(process);
    if (before.isEmpty())
        return failure("This kernel keeps no schedstat.");
    std::this_thread::sleep_for(idle);
    const QHash<QString, Scheduling> after = schedulingByThread(process);
    const auto seconds = double(idle.count());
    for (auto thread = after.begin(); thread != after.end(); ++thread) {
        const Scheduling earlier = before.value(thread.key());
        cost.idleCpuPercent += (thread->nanoseconds - earlier.nanoseconds) / 1e9 / seconds * 100;
        cost.idleWakeUpsPerSecond += (thread->slices - earlier.slices) / seconds;
    }
    return {};
}

QProcessEnvironment bareEnvironment(const PrivateDisplay &display, const QString &home)
{
    QProcessEnvironment environment;
    for (const char *kept : {"PATH", "LC_ALL", "TZ", "DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER"})
        environment.insert(kept, qEnvironmentVariable(kept));
    environment.insert("DISPLAY", display.name());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("HOME", home);
    environment.insert("XDG_RUNTIME_DIR", home);
    return environment;
}

} // namespace

Result<LaunchCost> measureLaunch(PrivateDisplay &display, const QStringList &command, const QString &home,
                                 std::chrono::seconds idle)
{
    QProcess process;
    process.setProcessEnvironment(bareEnvironment(display, home));
    const auto stop = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });

    LaunchCost cost;
    bool painted = false;
    cost.paintMs = millisecondsFor([&] {
        process.start(command.first(), command.mid(1));
        painted = display.waitForPaint(QDeadlineTimer(20s));
    });
    // Work that was put off until after the first paint counts towards memory.
    if (process.waitForFinished(idle == 0s ? 300 : 1500) || !painted)
        return failure("No lasting window from " + command.first() + ": " + process.readAllStandardError());

    const QString id = QString::number(process.processId());
    cost.residentMiB = residentMiB(id);
    if (idle == 0s)
        return cost;
    return watchIdling(id, idle, cost).map([&] { return cost; });
}

} // namespace goodcard::test
