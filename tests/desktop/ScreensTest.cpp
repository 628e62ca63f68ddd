#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"
#include "ui/projector/Displays.h"

#include <QDBusConnection>
#include <QProcess>
#include <QScreen>

namespace goodcard::test {

namespace {

constexpr QRect projectorArea(1366, 0, 1920, 1080);

bool plugIn(const QString &name, const QString &geometry = "1920/508x1080/286+1366+0")
{
    return QProcess::execute("xrandr", {"--setmonitor", name, geometry, "none"}) == 0;
}

bool unplug(const QString &name)
{
    return QProcess::execute("xrandr", {"--delmonitor", name}) == 0;
}

QString stageScreen()
{
    return stage() && stage()->geometry() == stage()->screen()->geometry() ? stage()->screen()->name() : QString();
}

} // namespace

class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")
public:
    QList<uint> holds;

public slots:
    uint Inhibit(const QString &, const QString &) { return holds.emplace_back(++m_cookies); }
    void UnInhibit(uint cookie) { holds.removeOne(cookie); }

private:
    uint m_cookies = 0;
};

/// Runs under with-desktop.sh, whose X server has a screen called "laptop".
class ScreensTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Rig> m_rig;

private slots:
    void initTestCase()
    {
        if (QApplication::screens().first()->name() != u"laptop")
            qFatal("Run this through tests/desktop/with-desktop.sh");
    }

    void init()
    {
        m_rig = std::make_unique<Rig>();
        m_rig->start(goodboy::Setup{players(4)});
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window()));
        QVERIFY(plugIn("projector"));
        QTRY_COMPARE(QApplication::screens().size(), 2);
    }

    void cleanup()
    {
        m_rig.reset();
        const QList<QScreen *> screens = QApplication::screens();
        for (const QScreen *screen : screens)
            QVERIFY(screen->name() == u"laptop" || unplug(screen->name()));
        QTRY_COMPARE(QApplication::screens().size(), 1);
    }

    void aSwapOutlastsARestart()
    {
        m_rig->press(Qt::Key_F5);
        QTRY_COMPARE(stageScreen(), "projector");
        m_rig->trigger("swapScreens");
        QTRY_COMPARE(stageScreen(), "laptop");
        m_rig->restart();
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window()));
        QCOMPARE(m_rig->window().screen()->name(), "projector");
        QVERIFY(projectorArea.contains(m_rig->window().geometry()));
        QTRY_COMPARE(stageScreen(), "laptop");
    }

    void aSwapOutlastsARestartWithTheTvAsThePrimaryScreen()
    {
        QVERIFY(unplug("projector") && plugIn("*projector"));
        QTRY_COMPARE(QApplication::primaryScreen()->name(), "projector");
        m_rig->restart();
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window()));
        show::moveToScreen(m_rig->window(), QApplication::primaryScreen());
        QTRY_COMPARE(m_rig->window().screen()->name(), "projector");
        m_rig->trigger("show");
        QTRY_COMPARE(stageScreen(), "laptop");
        m_rig->trigger("swapScreens");
        QTRY_COMPARE(stageScreen(), "projector");
        m_rig->restart();
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window()));
        QCOMPARE(m_rig->window().screen()->name(), "laptop");
    }

    void oneKeyStartsTheShowOnTheOtherScreen()
    {
        m_rig->press(Qt::Key_F5);
        QTRY_COMPARE(stageScreen(), "projector");
        QVERIFY(QTest::qWaitForWindowExposed(stage()));
        QCOMPARE(stage()->geometry(), projectorArea);
        QTRY_VERIFY(m_rig->window().isActiveWindow());
        m_rig->trigger("identifyScreens");
        QStringList signs;
        for (const QWidget *window : QApplication::topLevelWidgets()) {
            if (window->objectName() == u"screenSign")
                signs.append(window->screen()->name() + ": " + window->property("text").toString());
        }
        signs.sort();
        QCOMPARE(signs, QStringList({"laptop: 1\nlaptop", "projector: 2\nprojector"}));
    }

    void unpluggingLeavesTheLaptopClearAndRepluggingRestores()
    {
        Audience room(*m_rig, Audience::FullScreen);
        QTRY_COMPARE(stageScreen(), "projector");
        QVERIFY(unplug("projector"));
        QTRY_COMPARE(QApplication::screens().size(), 1);
        QVERIFY(m_rig->table().attempt(goodboy::Catch{0, 1}));
        m_rig->settle();
        QVERIFY(!stage());
        QVERIFY(plugIn("projector"));
        QTRY_COMPARE(stageScreen(), "projector");
        QVERIFY(room.reads().contains("Ben has the card."));
    }

    void aFallbackDoesNotOverwriteTheChosenScreen()
    {
        const Audience room(*m_rig, Audience::FullScreen);
        QTRY_COMPARE(stageScreen(), "projector");
        QVERIFY(plugIn("television", "1024/270x768/203+3286+0") && unplug("projector"));
        QTRY_COMPARE(stageScreen(), "television");
        QVERIFY(plugIn("projector"));
        QTRY_COMPARE(stageScreen(), "projector");

        for (int press = 0; press < 3 && m_rig->settings().get(setting::showScreen) != "television"; ++press) {
            const QString before = stageScreen();
            m_rig->trigger("swapScreens");
            QTRY_VERIFY(!stageScreen().isEmpty() && stageScreen() != before);
        }
        m_rig->restart();
        m_rig->window().move(0, 0);
        QTRY_COMPARE(m_rig->window().screen()->name(), "laptop");
        QTRY_COMPARE(stageScreen(), "television");
    }

    void swappingTradesPlacesWithTheWindow()
    {
        const Audience room(*m_rig, Audience::FullScreen);
        QTRY_COMPARE(stageScreen(), "projector");
        m_rig->room().showElsewhere();
        m_rig->trigger("swapScreens");
        QCOMPARE(stageScreen(), "projector");
        m_rig->room().showTable();
        m_rig->trigger("swapScreens");
        QTRY_COMPARE(stageScreen(), "laptop");
        QTRY_VERIFY(projectorArea.contains(m_rig->window().geometry()));
    }

    void aMirrorCountsAsTheSameScreen()
    {
        QVERIFY(unplug("projector") && plugIn("mirror", "1366/361x768/203+0+0"));
        QTRY_COMPARE(QApplication::screens().last()->name(), "mirror");
        Audience room(*m_rig, Audience::FullScreen);
        QTRY_VERIFY(room.reads().contains("Stop the show"));
        QTRY_VERIFY(stage()->isActiveWindow());
        m_rig->room().showElsewhere();
        QTRY_VERIFY(!stage() && m_rig->window().isActiveWindow());
    }

    void holdsTheScreenSaverOffOnlyWhileItIsUp()
    {
        FakeScreenSaver saver;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "saver");
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        const Audience room(*m_rig, Audience::FullScreen);
        QTRY_COMPARE(saver.holds, QList{1U});
        m_rig->trigger("show");
        QTRY_VERIFY(saver.holds.isEmpty());
        QDBusConnection::disconnectFromBus("saver");
    }
};
GOODCARD_SUITE(ScreensTest)

} // namespace goodcard::test

#include "ScreensTest.moc"
