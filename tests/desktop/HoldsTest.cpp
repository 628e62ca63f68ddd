#include "tests/support/Suite.h"
#include "tests/support/Tool.h"
#include "ui/platform/Desktop.h"

#include <QDBusConnection>
#include <QGuiApplication>

#include <xcb/screensaver.h>

namespace goodcard::test {

class FakeGnomeSession : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.gnome.SessionManager")
public:
    QMap<uint, uint> flags;

public slots:
    uint Inhibit(const QString &, uint, const QString &, uint what) { return flags.insert(7, what).key(); }
    void Uninhibit(uint cookie) { flags.remove(cookie); }
};

class FakePowerManagement : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.PowerManagement.Inhibit")
public:
    QMap<uint, QString> reasons;
    int asked = 0;

public slots:
    uint Inhibit(const QString &, const QString &reason) { return reasons.insert(++asked, reason).key(); }
    void UnInhibit(uint cookie) { reasons.remove(cookie); }
};

/// Runs under with-desktop.sh, whose session bus has no services.
class HoldsTest : public QObject {
    Q_OBJECT

    static xcb_screensaver_query_info_reply_t screenSaver()
    {
        xcb_connection_t *x = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x)).data->root;
        auto *reply = xcb_screensaver_query_info_reply(x, xcb_screensaver_query_info(x, root), nullptr);
        const auto release = qScopeGuard([reply] { std::free(reply); });
        return *reply;
    }

private slots:
    void initTestCase()
    {
        if (QGuiApplication::platformName() != u"xcb")
            qFatal("Run this through tests/desktop/with-desktop.sh");
    }

    void plainX11DoesNotBlankUntilTheLastHoldEnds()
    {
        desktop::Hold first = desktop::holdOffScreenSaver("The show is on");
        desktop::Hold second = desktop::holdOffScreenSaver("The show is on");
        first.reset();
        QCOMPARE(runTool("xset", {"s", "1", "s", "reset"}).status, 0);
        QTRY_VERIFY(screenSaver().ms_since_user_input > 1500);
        QCOMPARE(screenSaver().state, XCB_SCREENSAVER_STATE_OFF);
        second.reset();
        QTRY_COMPARE(screenSaver().state, XCB_SCREENSAVER_STATE_ON);
        runTool("xset", {"s", "off", "s", "reset"});
    }

    void sleepIsHeldOffOnEitherKindOfDesktop()
    {
        FakeGnomeSession gnome;
        FakePowerManagement kde;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        const auto leave = qScopeGuard([] { QDBusConnection::disconnectFromBus("desktop"); });
        QVERIFY(bus.registerObject("/org/gnome/SessionManager", &gnome, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerObject("/org/freedesktop/PowerManagement/Inhibit", &kde, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.gnome.SessionManager"));
        QVERIFY(bus.registerService("org.freedesktop.PowerManagement"));

        desktop::Hold hold = desktop::holdOffSleep("Phones are playing");
        QTRY_COMPARE(gnome.flags.values(), QList{4U});
        QTRY_COMPARE(kde.reasons.values(), QStringList{"Phones are playing"});
        hold.reset();
        QTRY_VERIFY(gnome.flags.isEmpty() && kde.reasons.isEmpty());

        // One that ends before the desktop has answered.
        desktop::holdOffSleep("Phones are playing").reset();
        QTRY_VERIFY(kde.asked == 2 && kde.reasons.isEmpty() && gnome.flags.isEmpty());
    }
};
GOODCARD_SUITE(HoldsTest)

} // namespace goodcard::test

#include "HoldsTest.moc"
