#include "ui/window/Wakefulness.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/phones/PhoneService.h"

#include <QSignalSpy>

using namespace std::chrono_literals;

namespace goodcard::test {

class WakefulnessTest : public QObject {
    Q_OBJECT

private slots:
    void holdsOffSleepForPhonesAndOnMainsForADeadline()
    {
        Rig rig;
        bool onMains = false;
        std::weak_ptr<void> hold;
        const auto holdOffSleep = [&](const QString &) {
            desktop::Hold fresh = std::make_shared<int>();
            hold = fresh;
            return fresh;
        };
        const Wakefulness wakefulness(rig.room(), rig.library().archive(), {holdOffSleep, [&] { return onMains; }});
        const auto isHeldAfter = [&](std::chrono::minutes time) {
            rig.clock.advance(time);
            return !hold.expired();
        };

        openRoom(rig);
        QVERIFY(isHeldAfter(0min));
        rig.phones().turnOff();
        QVERIFY(!isHeldAfter(0min));

        goodboy::Setup setup = goodBoySetup(rig, 3);
        setup.endsAt = rig.clock.now().addSecs(3600);
        rig.start(setup);
        QVERIFY(!isHeldAfter(1min));
        onMains = true;
        QVERIFY(isHeldAfter(1min));
        QVERIFY(!isHeldAfter(60min));
    }

    void renewsItsRequestAndSaysOnceWhenThatIsNotEnough()
    {
        Rig rig;
        bool onMains = true;
        int requests = 0;
        const auto holdOffSleep = [&](const QString &) -> desktop::Hold { return std::make_shared<int>(++requests); };
        const Wakefulness wakefulness(rig.room(), rig.library().archive(),
                                      {holdOffSleep, [&] { return onMains; }, true});
        const QSignalSpy warnings(&wakefulness, &Wakefulness::maySleep);
        openRoom(rig);
        rig.clock.advance(1min);
        QCOMPARE(requests, 2);
        QCOMPARE(warnings.size(), 0);
        onMains = false;
        rig.clock.advance(1min);
        rig.clock.advance(1min);
        QCOMPARE(warnings.size(), 1);
    }
};
GOODCARD_SUITE(WakefulnessTest)

} // namespace goodcard::test

#include "WakefulnessTest.moc"
