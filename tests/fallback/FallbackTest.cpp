#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/platform/Desktop.h"

namespace goodcard::test {

class FallbackTest : public QObject {
    Q_OBJECT
private slots:
    void claimsNoHoldThatItCannotKeep()
    {
        QVERIFY(!desktop::holdOffScreenSaver("The show is on"));
        QVERIFY(!desktop::holdOffSleep("Phones are playing"));
    }

    void theShowSaysThatTheLaptopMayFallAsleep()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(3)});
        rig.trigger("show");
        QVERIFY(rig.window().findChild<QObject *>("message")->property("text").toString().contains("Turn off sleep"));
    }
};
GOODCARD_SUITE(FallbackTest)

} // namespace goodcard::test

#include "FallbackTest.moc"
