#include "core/common/Clock.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace goodcard::test {

class ClockTest : public QObject {
    Q_OBJECT
private slots:
    void tellsWhatHappenedBetweenTwoTicks_data()
    {
        QTest::addColumn<int>("wall");
        QTest::addColumn<int>("steady");
        QTest::addColumn<int>("zone");
        QTest::addColumn<bool>("wakes");
        QTest::addColumn<bool>("jumps");
        QTest::newRow("nothing") << 2 << 2 << 0 << false << false;
        QTest::newRow("a busy moment") << 5 << 5 << 0 << false << false;
        QTest::newRow("sleep that stops the steady clock") << 6 << 2 << 0 << true << true;
        QTest::newRow("sleep that it runs on through") << 30 << 30 << 0 << true << true;
        QTest::newRow("set back") << -60 << 2 << 0 << false << true;
        QTest::newRow("another time zone") << 2 << 2 << 3600 << false << true;
    }

    void tellsWhatHappenedBetweenTwoTicks()
    {
        QFETCH(int, wall);
        QFETCH(int, steady);
        QFETCH(int, zone);
        SystemClock clock;
        const QSignalSpy woke(&clock, &Clock::woke);
        const QSignalSpy jumped(&clock, &Clock::jumped);
        clock.compare({}, {std::chrono::seconds(wall), std::chrono::seconds(steady), zone});
        QTEST(!woke.isEmpty(), "wakes");
        QTEST(!jumped.isEmpty(), "jumps");
    }
};
GOODCARD_SUITE(ClockTest)

} // namespace goodcard::test

#include "ClockTest.moc"
