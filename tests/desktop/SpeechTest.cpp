#include "ui/platform/Speech.h"
#include "tests/desktop/Listening.h"
#include "tests/support/Suite.h"
#include "ui/common/Languages.h"

#include <QSignalSpy>

namespace goodcard::test {

using namespace std::chrono_literals;

/// Runs under with-desktop.sh, and listens to a real engine.
class SpeechTest : public QObject {
    Q_OBJECT
    static constexpr int patience = 30'000;
    const QLocale m_english{"en_GB"};
    const QString m_sermon = QString("and the dog has the card ").repeated(60);
    std::unique_ptr<SpeechServer> m_server;
    std::unique_ptr<desktop::Speech> m_speech;

    QString problemWith(const QLocale &language)
    {
        QSignalSpy checked(m_speech.get(), &desktop::Speech::checked);
        m_speech->prepare(language);
        return checked.wait(patience) ? m_speech->problem() : "no answer";
    }

private slots:
    void initTestCase()
    {
        m_server = std::make_unique<SpeechServer>();
        m_speech = std::make_unique<desktop::Speech>();
    }

    void cleanupTestCase()
    {
        m_speech.reset();
        m_server.reset();
    }

    void everyLanguageOfTheAppButJapaneseHasAVoice()
    {
        for (const QString &code : availableLanguages()) {
            if (code != u"ja")
                QCOMPARE(code + problemWith(QLocale(code)), code);
        }
        QCOMPARE(problemWith(QLocale("de_AT")), QString());
    }

    void aMissingVoiceNamesWhatToInstall()
    {
        const QString problem = problemWith(QLocale(QLocale::Zulu));
        QVERIFY2(problem.contains("no voice") && problem.contains("speech-dispatcher-espeak-ng"), qPrintable(problem));
    }

    void kanjiAreNotSpeltOut()
    {
        Recording room;
        const QString name = QString("田中").repeated(10);
        QSignalSpy checked(m_speech.get(), &desktop::Speech::checked);
        m_speech->say(name + "さん", QLocale("ja"), 1);
        QVERIFY(checked.wait(patience));
        QVERIFY2(m_speech->problem().contains("cannot read this language"), qPrintable(m_speech->problem()));
        m_speech->say("Go, " + name, m_english, 1);
        QTRY_VERIFY_WITH_TIMEOUT(room.hasFallenSilent(), patience);
        QVERIFY(room.sounding() < 2s);
    }

    void aLineIsHeardAtItsVolume()
    {
        QList<int> peaks;
        for (const qreal volume : {1.0, 0.3}) {
            Recording room;
            m_speech->say("Cleo, look at your card.", m_english, volume);
            QTRY_VERIFY_WITH_TIMEOUT(room.hasFallenSilent(), patience);
            QVERIFY(room.sounding() > 800ms);
            peaks.append(room.peak());
        }
        QVERIFY(peaks.first() > 8000);
        QVERIFY(peaks.last() < peaks.first() * 2 / 3);
    }

    void aLineCanBeCutShort_data()
    {
        QTest::addColumn<QString>("by");
        for (const char *by : {"another line", "stopping", "going away"})
            QTest::newRow(by) << by;
    }

    void aLineCanBeCutShort()
    {
        QFETCH(QString, by);
        Recording room;
        m_speech->say(m_sermon, m_english, 1);
        QTRY_VERIFY_WITH_TIMEOUT(room.sounding() > 100ms, patience);
        if (by == u"another line")
            m_speech->say("Time.", m_english, 1);
        else if (by == u"stopping")
            m_speech->stop();
        else
            m_speech.reset();
        // The whole of it takes more than a minute.
        QTRY_VERIFY_WITH_TIMEOUT(room.hasFallenSilent(), patience);
    }
};
GOODCARD_SUITE(SpeechTest)

} // namespace goodcard::test

#include "SpeechTest.moc"
