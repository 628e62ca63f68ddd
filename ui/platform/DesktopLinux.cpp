#include "ui/platform/Desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace goodcard::desktop {

namespace {

QDBusPendingCall call(const QString &service, const QString &method, const QVariantList &arguments)
{
    const QString path = '/' + QString(service).replace('.', '/');
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, service, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message, 2000);
}

} // namespace

void notify(const QString &title, const QString &text)
{
    // The body may be read as markup; the title may not.
    call("org.freedesktop.Notifications", "Notify",
         {QGuiApplication::applicationDisplayName(), 0U, QGuiApplication::desktopFileName(), title,
          text.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
}

std::shared_ptr<void> holdOffScreenSaver(const QString &reason)
{
    static constexpr auto service = "org.freedesktop.ScreenSaver";
    const QDBusPendingCall pending = call(service, "Inhibit", {QGuiApplication::applicationDisplayName(), reason});
    return {nullptr, [pending](void *) {
                QDBusPendingReply<uint> cookie = pending;
                cookie.waitForFinished();
                if (cookie.isValid())
                    call(service, "UnInhibit", {cookie.value()});
            }};
}

} // namespace goodcard::desktop
