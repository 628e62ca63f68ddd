#include "tests/platform/ScreenReader.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"
#include "ui/common/Languages.h"
#include "ui/common/Theme.h"
#include "ui/platform/Aside.h"
#include "ui/platform/AudioHelper.h"
#include "ui/platform/Desktop.h"
#include "ui/platform/PowerSupplies.h"
#include "ui/platform/ScreenReader.h"
#include "ui/platform/Speech.h"
#include "ui/platform/SystemKeys.h"

#include <QApplication>
#include <QGlyphRun>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextLayout>
#include <QThread>

#include <unistd.h>

namespace goodcard::test {

class PlatformTest : public QObject {
    Q_OBJECT

    static QString familyThatDraws(const QString &text, Face face)
    {
        QTextLayout layout(text, scaledFont(face, 1));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        return layout.glyphRuns().first().rawFont().familyName();
    }

private slots:
    void readsThePowerSupplies_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<bool>("onBattery");
        QTest::newRow("a desktop") << QStringList() << false;
        QTest::newRow("unplugged") << QStringList{"AC/online=0", "BAT0/status=Discharging"} << true;
        QTest::newRow("charging") << QStringList{"AC/online=1", "BAT0/status=Charging"} << false;
        QTest::newRow("a weak charger") << QStringList{"BAT0/status=Discharging", "usb/online=1"} << false;
        QTest::newRow("two batteries") << QStringList{"BAT0/status=Discharging", "BAT1/status=Full"} << true;
        const QStringList mouse{"mouse/scope=Device", "mouse/online=1", "mouse/status=Discharging"};
        QTest::newRow("a desktop with a mouse") << mouse << false;
        QTest::newRow("unplugged with a mouse") << mouse + QStringList("BAT0/status=Discharging") << true;
    }

    void readsThePowerSupplies()
    {
        QFETCH(QStringList, files);
        const QTemporaryDir folder;
        for (const QString &entry : std::as_const(files)) {
            QDir(folder.path()).mkdir(entry.section('/', 0, 0));
            QFile file(folder.filePath(entry.section('=', 0, 0)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(entry.section('=', 1).toUtf8() + '\n');
        }
        QTEST(desktop::runsOnBattery(folder.path()), "onBattery");
    }

    void prefersXWaylandUnlessTold_data()
    {
        QTest::addColumn<QByteArrayList>("environment");
        QTest::addColumn<QByteArray>("platform");
        QTest::newRow("both") << QByteArrayList{":9", "wayland-9", ""} << QByteArray("xcb;wayland");
        QTest::newRow("told") << QByteArrayList{":9", "wayland-9", "wayland"} << QByteArray("wayland");
        QTest::newRow("no XWayland") << QByteArrayList{"", "wayland-9", ""} << QByteArray();
    }

    void prefersXWaylandUnlessTold()
    {
        QFETCH(QByteArrayList, environment);
        const auto exchange = [&] {
            for (qsizetype index = 0; const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
                qputenv(name, std::exchange(environment[index++], qgetenv(name)));
        };
        exchange();
        desktop::prepareProcess();
        exchange();
        QTEST(environment.last(), "platform");
    }

    void leavesMacOSItsOwnKeys()
    {
        using System = QOperatingSystemVersion;
        QCOMPARE(desktop::freeKey(Qt::CTRL | Qt::Key_H, System::MacOS), QKeySequence(Qt::META | Qt::Key_H));
        QCOMPARE(desktop::freeKey(Qt::CTRL | Qt::Key_M, System::MacOS), QKeySequence(Qt::META | Qt::Key_M));
        QCOMPARE(desktop::freeKey(Qt::CTRL | Qt::Key_Z, System::MacOS), QKeySequence(Qt::CTRL | Qt::Key_Z));
        QCOMPARE(desktop::freeKey(Qt::CTRL | Qt::Key_H, System::Windows), QKeySequence(Qt::CTRL | Qt::Key_H));
        QVERIFY(desktop::freeKey({}, System::MacOS).isEmpty());
    }

    void speechWithoutAnEngineNamesWhatToInstall()
    {
        desktop::Speech speech;
        QSignalSpy checked(&speech, &desktop::Speech::checked);
        speech.say("Good boy!", QLocale("en_GB"), 1);
        QVERIFY(checked.isEmpty());
        QVERIFY(checked.wait(30'000));
        QVERIFY2(speech.problem().contains("no speech engine") && speech.problem().contains("speech-dispatcher"),
                 qPrintable(speech.problem()));
    }

    void speechGivesWayWhileAScreenReaderRuns()
    {
        const ScreenReader listening;
        const QTemporaryDir folder;
        QVERIFY(QFile::link(QStandardPaths::findExecutable("cat"), folder.filePath("orca")));
        QProcess orca;
        orca.start(folder.filePath("orca"), {});
        QVERIFY(orca.waitForStarted());
        desktop::Speech speech;
        speech.say("Good boy!", QLocale("en_GB"), 1);
        QVERIFY2(speech.problem().contains("screen reader"), qPrintable(speech.problem()));
        QVERIFY(!desktop::AudioHelper::shared()->isRunning());

        orca.closeWriteChannel();
        QVERIFY(orca.waitForFinished());
        speech.say("Good boy!", QLocale("en_GB"), 1);
        const bool hasRealOrca = runTool("pgrep", {"--exact", "--uid", QString::number(getuid()), "orca"}).status == 0;
        QCOMPARE(desktop::AudioHelper::shared()->isRunning(), !hasRealOrca);
    }

    void announcesOnlyTheLatestOfWhatIsInSight()
    {
        ScreenReader reader;
        QWidget shown;
        QWidget covered;
        shown.show();
        covered.show();
        desktop::announce(&shown, "Saving…");
        desktop::announce(&shown, "Saved.");
        desktop::announce(&covered, "You have the best card.");
        covered.hide();
        QCoreApplication::processEvents();
        QCOMPARE(reader.takeLines(), QStringList{"Saved."});
    }

    void findsALanguageWithOrWithoutItsCountry()
    {
        const QStringList available{"en", "de", "ja", "pt_BR"};
        for (const char *tag : {"pt", "pt-BR", "pt_BR", "pt-br", "pt-PT", "pt_BR.UTF-8"})
            QCOMPARE(findLanguage(tag, available), "pt_BR");
        QCOMPARE(findLanguage("pt-PT", available + QStringList("pt_PT")), "pt_PT");
        QCOMPARE(findLanguage("de-CH", available), "de");
        QCOMPARE(findLanguage("ja-Jpan-JP", available), "ja");
        for (const char *tag : {"", "C", "ko", "xx"})
            QCOMPARE(findLanguage(tag, available), QString());
        QCOMPARE(languageName("pt_BR"), "Português (Brasil)");
        QCOMPARE(languageName("it"), "Italiano");
        QCOMPARE(languageName("ja"), "日本語");
    }

    void theFacesAreTheThemesAndTheSizeIsTheSystems()
    {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont("Noto Serif", 17));
        useThemeFonts(QLocale::Japanese);
        QCOMPARE(scaledFont(Face::Body, 1).pointSize(), 17);
        QCOMPARE(familyThatDraws("Ana", Face::Body), "Noto Sans");
        QCOMPARE(familyThatDraws("Ana", Face::Display), "Quicksand");
        QCOMPARE(familyThatDraws("Ana", Face::Marker), "Comic Neue");
        for (const Face face : {Face::Body, Face::Display, Face::Marker}) {
            QCOMPARE(familyThatDraws("ليلى", face), "DejaVu Sans");
            QCOMPARE(familyThatDraws("直子", face), "Noto Sans CJK JP");
        }
    }

    void whatAFaceLacksComesFromTheThemesStandIns()
    {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        useThemeFonts(QLocale::English);
        for (const Face face : {Face::Body, Face::Display, Face::Marker}) {
            QCOMPARE(familyThatDraws("Иван", face), "Noto Sans");
            QCOMPARE(familyThatDraws("😀", face), "Noto Color Emoji");
            QCOMPARE(familyThatDraws("ليلى", face), "DejaVu Sans");
        }
    }

    void workAsideIsDoneAndLeavesTheCallerAllItsCores()
    {
        static int done = 0;
        const int cores = QThread::idealThreadCount();
        for (int run = 0; run < 100; ++run)
            desktop::runAside([] { ++done; }).join();
        QCOMPARE(done, 100);
        QCOMPARE(QThread::idealThreadCount(), cores);
    }

    void aHoldLeavesNothingBehindWhereThereIsNoBus()
    {
        const qsizetype objects = qApp->children().size();
        desktop::holdOffSleep("Phones are playing").reset();
        QCOMPARE(qApp->children().size(), objects);
    }
};
GOODCARD_SUITE(PlatformTest)

} // namespace goodcard::test

#include "PlatformTest.moc"
