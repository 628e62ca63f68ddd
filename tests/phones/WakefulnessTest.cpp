#include "ui/window/Wakefulness.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/phones/PhoneService.h"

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
};
GOODCARD_SUITE(WakefulnessTest)

} // namespace goodcard::test

#include "WakefulnessTest.moc"
