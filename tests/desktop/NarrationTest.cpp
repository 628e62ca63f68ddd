#include "core/common/Settings.h"
#include "tests/desktop/Listening.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/platform/Speech.h"

#include <QSignalSpy>

#include <csignal>

namespace goodcard::test {

class NarrationTest : public QObject {
    Q_OBJECT
    static constexpr int patience = 40'000;

private slots:
    void theNarratorIsHeardWithoutTheShowUntilItIsMuted()
    {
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

    void theNextLineIsHeardAfterAFault_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char *fault : {"speech restarts", "both restart", "both are away", "a crash", "a hang"})
            QTest::newRow(fault) << fault;
    }

    void theNextLineIsHeardAfterAFault()
    {
        QFETCH(QString, fault);
        SoundServer sound;
        SpeechServer speech;
        Rig rig;
        rig.settings().set(setting::narrator, true);
        const auto isHeard = [&](const QString &line) {
            Recording room;
            rig.room().narrate(line);
            return QTest::qWaitFor([&] { return room.hasFallenSilent(); }, patience);
        };
        QVERIFY(isHeard("One."));
        const auto helper = pid_t(audioHelperId());
        QVERIFY(helper > 0);
        if (fault.startsWith("a ")) {
            QCOMPARE(kill(helper, fault == u"a hang" ? SIGSTOP : SIGKILL), 0);
        } else if (fault == u"speech restarts") {
            speech.stop();
            speech.start();
        } else {
            speech.stop();
            sound.stop();
            if (fault == u"both are away") {
                rig.room().narrate("Nobody hears this.");
                QTRY_VERIFY_WITH_TIMEOUT(audioHelperId() != helper, patience);
            }
            sound.start();
            speech.start();
        }
        QVERIFY(isHeard("Two."));
        QVERIFY(isHeard("Three."));
    }

    void namesAreSaidWithoutTheirEmoji()
    {
        const SpeechServer server(SpeechServer::WithScribe);
        Rig rig;
        rig.start(goodboy::Setup{{"Ben 🎉", "🐶", "Ada"}});
        rig.settings().set(setting::narrator, true);
        for (const auto &[written, said] : QList<std::pair<QString, QString>>{
                 {"Ben 🎉, your vote", "Ben, your vote"},
                 {"👩🏽‍🚀 Zoë 🇩🇪 and Ada❤️ have 3", "Zoë and Ada have 3"},
                 {"\u2068Tim‼️\u2069 and Jo 1️⃣", "Tim and Jo 1"},
                 {"Ben 🎉 caught 🐶", "Ben caught 🐶"}}) {
            rig.room().narrate(written);
            QTRY_COMPARE_WITH_TIMEOUT(server.lastWritten(), said, patience);
        }
    }

    void aBetterVoiceReadsJapanese()
    {
        const SpeechServer server(SpeechServer::WithScribe);
        desktop::Speech speech;
        QSignalSpy checked(&speech, &desktop::Speech::checked);
        speech.say("田中さんの番です", QLocale("ja"), 1);
        QVERIFY(checked.wait(patience));
        QCOMPARE(speech.problem(), QString());
        QTRY_COMPARE_WITH_TIMEOUT(server.lastWritten(), "田中さんの番です", patience);
    }
};
GOODCARD_SUITE(NarrationTest)

} // namespace goodcard::test

#include "NarrationTest.moc"
