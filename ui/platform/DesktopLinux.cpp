#include "ui/platform/Desktop.h"

#include "core/common/Text.h"
#include "ui/platform/PowerSupplies.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QFontDatabase>
#include <QGuiApplication>

#include <clocale>
#include <fontconfig/fontconfig.h>
#include <malloc.h>
#include <xcb/screensaver.h>

namespace goodcard::desktop {

namespace {

/// Its object's path follows from the interface's name.
struct Service {
    QString name;
    QString interface = name;

    QDBusPendingCall call(const QString &method, const QVariantList &arguments) const
    {
        const QString path = '/' + QString(interface).replace('.', '/');
        QDBusMessage message = QDBusMessage::createMethodCall(name, path, interface, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message, 2000);
    }
};

/// Calls Inhibit now, and `release` with its cookie when the hold ends. Waits for neither.
Hold inhibit(const Service &service, const QVariantList &arguments, const QString &release = "UnInhibit")
{
    const QDBusPendingCall call = service.call("Inhibit", arguments);
    const auto end = [call, service, release](void *) {
        if (call.isError()) // Without a bus, a watcher would wait for ever.
            return;
        auto *watcher = new QDBusPendingCallWatcher(call, QCoreApplication::instance());
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, service, release] {
            if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
                service.call(release, {cookie.value()});
            watcher->deleteLater();
        });
    };
    return {QCoreApplication::instance(), end};
}

/// The X server blanks and powers down the screens by itself, with or without a desktop. It counts these requests.
Hold suspendBlanking()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11 || !x11->connection() || !xcb_get_extension_data(x11->connection(), &xcb_screensaver_id)->present)
        return {};
    const auto suspend = [](xcb_connection_t *connection, bool suspended) {
        xcb_screensaver_suspend(connection, suspended);
        xcb_flush(connection);
    };
    suspend(x11->connection(), true);
    return {x11->connection(), [suspend](xcb_connection_t *connection) { suspend(connection, false); }};
}

Hold both(Hold first, Hold second)
{
    return std::make_shared<std::pair<Hold, Hold>>(std::move(first), std::move(second));
}

} // namespace

void prepareProcess()
{
    // A Wayland client can neither leave the keyboard with one window nor move another. Through XWayland it can.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("DISPLAY")
        && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");
    // Qt would do it later, and so change the decimal point while readFontSettings reads numbers.
    std::setlocale(LC_ALL, "");
}

void prepareToDrawOnly()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

void readFontSettings()
{
    [[maybe_unused]] static const FcBool once = FcInit();
}

void returnSpareMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void notify(const QString &title, const QString &text)
{
    // The body may be read as markup; the title may not.
    Service{"org.freedesktop.Notifications"}.call("Notify",
                                                  {QGuiApplication::applicationDisplayName(), 0U,
                                                   QGuiApplication::desktopFileName(), title, text.toHtmlEscaped(),
                                                   QStringList(), QVariantMap(), -1});
}

Hold holdOffScreenSaver(const QString &reason)
{
    return both(inhibit({"org.freedesktop.ScreenSaver"}, {QGuiApplication::applicationDisplayName(), reason}),
                suspendBlanking());
}

Hold holdOffSleep(const QString &reason)
{
    // GNOME and its descendants have the first service; KDE and Xfce have the second.
    constexpr uint noWindow = 0;
    constexpr uint suspending = 4;
    const QString name = QGuiApplication::applicationDisplayName();
    return both(
        inhibit({"org.gnome.SessionManager"}, {name, noWindow, reason, suspending}, "Uninhibit"),
        inhibit({"org.freedesktop.PowerManagement", "org.freedesktop.PowerManagement.Inhibit"}, {name, reason}));
}

bool isOnMainsPower()
{
    return !runsOnBattery(QDir("/sys/class/power_supply"));
}

QString emojiFamily()
{
    return "Noto Color Emoji";
}

bool setStandIns(const QStringList &families, const QStringList &standIns)
{
    const QString alias = "<alias binding='strong'><family>%1</family><accept><family>%2</family></accept></alias>";
    QString rules;
    for (const QString &family : families)
        rules += alias.arg(family, standIns.join("</family><family>"));
    const QByteArray config = "<fontconfig>" + rules.toUtf8() + "</fontconfig>";
    QFontDatabase::families(); // Waits for any thread that is still listing the fonts.
    return FcConfigParseAndLoadFromMemory(FcConfigGetCurrent(), reinterpret_cast<const FcChar8 *>(config.constData()),
                                          FcTrue);
}

QString firewallHint()
{
    return WindowText::tr("A firewall on this laptop must let in the port, which is the number after the colon.");
}

QString voiceHint()
{
    //: %1 is a list of package names.
    return WindowText::tr("Install these packages, then start Good Card again: %1.")
        .arg("qt6-speech-speechd-plugin, speech-dispatcher, speech-dispatcher-espeak-ng");
}

QString shortcomings()
{
    return {};
}

} // namespace goodcard::desktop
