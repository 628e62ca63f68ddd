#include "tests/startup/Launch.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <array>

namespace goodcard::test {

namespace {

constexpr int launches = 41;
constexpr int archivedMatches = 2000;
constexpr std::chrono::seconds idleTime{10};

struct Subject {
    QByteArray name;
    QStringList command;
    QList<LaunchCost> costs;

    double paintMs() const
    {
        QList<double> samples;
        for (const LaunchCost &cost : costs)
            samples.append(cost.paintMs);
        return percentile(samples, 50);
    }

    double residentMiB() const { return costs.last().residentMiB; }
};

void describe(const Subject &subject)
{
    const auto [fastest, slowest] = std::ranges::minmax(subject.costs, {}, &LaunchCost::paintMs);
    const LaunchCost &idled = subject.costs.last();
    std::printf("RESULT %s: first paint %.0f ms (%.0f to %.0f), %.1f MiB, idle at %.3f%% CPU and %.1f wake-ups/s\n",
                subject.name.constData(), subject.paintMs(), fastest.paintMs, slowest.paintMs, subject.residentMiB(),
                idled.idleCpuPercent, idled.idleWakeUpsPerSecond);
}

void compare(const Subject &subject, const Subject &yardstick)
{
    report((subject.name + ", first paint").constData(), subject.paintMs() / yardstick.paintMs(), "x one button", 1.3);
    report((subject.name + ", memory").constData(), subject.residentMiB() / yardstick.residentMiB(), "x one button",
           1.5);
}

} // namespace

class StartupBench : public QObject {
    Q_OBJECT
private slots:
    void besideAOneButtonWindow()
    {
        PrivateDisplay display;
        QVERIFY2(display.isOpen(), "Xvfb did not start");
        const QTemporaryDir home;
        const QDir tools(QCoreApplication::applicationDirPath());
        const QStringList filling{home.filePath("full"), QString::number(archivedMatches)};
        QCOMPARE(QProcess::execute(tools.filePath("records_fill"), filling), 0);
        std::array subjects{
            Subject{"one-button window", {tools.filePath("one_button")}},
            Subject{"empty archive", {programPath(), "--data", home.filePath("empty")}},
            Subject{QByteArray::number(archivedMatches) + " matches", {programPath(), "--data", home.filePath("full")}},
        };

        // In turns, so that a busy moment hits all alike. Launch 0 only warms the caches, and the last one idles.
        for (int launch = 0; launch <= launches; ++launch) {
            for (Subject &subject : subjects) {
                const auto idle = launch == launches ? idleTime : std::chrono::seconds::zero();
                const Result<LaunchCost> cost = measureLaunch(display, subject.command, home.path(), idle);
                QVERIFY2(cost, cost ? "" : qPrintable(cost.error()));
                if (launch > 0)
                    subject.costs.append(*cost);
            }
        }
        std::ranges::for_each(subjects, describe);
        compare(subjects[1], subjects[0]);
        compare(subjects[2], subjects[0]);
    }
};
GOODCARD_SUITE(StartupBench)

} // namespace goodcard::test

#include "StartupBench.moc"
