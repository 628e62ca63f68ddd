#include "tests/desktop/Listening.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void theNarratorIsHeardWithoutTheShowUntilItIsMuted()
    {
        constexpr int patience = 30'000;
        const SpeechServer server;
        Rig rig;
        rig.settings().set(setting::narrator, true);
        Recording room;
        rig.start(bestcard::Setup{players(5)});
        QTRY_VERIFY_WITH_TIMEOUT(room.sounding() > std::chrono::seconds(1), patience);
        QVERIFY(room.peak() > 4000);
        rig.room().narrate(QString("this takes more than a minute. ").repeated(60));
        rig.trigger("mute");
        QTRY_VERIFY_WITH_TIMEOUT(room.hasFallenSilent(), patience);
    }
};
GOODCARD_SUITE(NarrationTest)

} // namespace goodcard::test

#include "NarrationTest.moc"
#include "core/common/Settings.h"
