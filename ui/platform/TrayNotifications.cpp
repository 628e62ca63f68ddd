// Outside Linux, Qt reaches the system's notifications through an icon in the tray.

#include "ui/platform/Desktop.h"

#include <QApplication>
#include <QPointer>
#include <QSystemTrayIcon>

namespace goodcard::desktop {

void notify(const QString &title, const QString &text)
{
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    // It stays, since its notifications would go with it.
    static QPointer<QSystemTrayIcon> icon;
    if (!icon) {
        icon = new QSystemTrayIcon(QApplication::windowIcon(), qApp);
        icon->setToolTip(QApplication::applicationDisplayName());
        icon->show();
        QObject::connect(qApp, &QApplication::aboutToQuit, icon, &QObject::deleteLater);
    }
    icon->showMessage(title, text, QApplication::windowIcon());
}

} // namespace goodcard::desktop
