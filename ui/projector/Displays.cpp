#include "ui/projector/Displays.h"

#include "ui/common/Widgets.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStyle>
#include <QTimer>

namespace goodcard::show {

namespace {

QRect centredOn(const QScreen *screen, const QSize &size)
{
    const QRect room = screen->availableGeometry();
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size.boundedTo(room.size()), room);
}

} // namespace

QList<QScreen *> screensBeside(const QScreen *laptop)
{
    QList<QScreen *> screens = QGuiApplication::screens();
    screens.removeIf([laptop](const QScreen *screen) {
        return screen == laptop || screen->geometry().intersects(laptop->geometry());
    });
    return screens;
}

void moveToScreen(QWidget &window, QScreen *screen)
{
    const Qt::WindowStates state = window.windowState();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(centredOn(screen, window.size()));
    window.setWindowState(state);
}

void identifyScreens(QObject *owner)
{
    int number = 0;
    const QList<QScreen *> screens = QGuiApplication::screens();
    for (QScreen *screen : screens) {
        QLabel *sign = makeHeading(QString::number(++number) + '\n' + screen->name(), Face::Display, 5);
        sign->setObjectName("screenSign");
        sign->setWindowFlags(Qt::ToolTip);
        sign->setAlignment(Qt::AlignCenter);
        sign->setMargin(em(2));
        sign->setBackgroundRole(QPalette::Highlight);
        sign->setForegroundRole(QPalette::HighlightedText);
        sign->setAutoFillBackground(true);
        sign->adjustSize();
        moveToScreen(*sign, screen);
        sign->show();
        QObject::connect(owner, &QObject::destroyed, sign, &QObject::deleteLater);
        QTimer::singleShot(std::chrono::seconds(3), sign, &QObject::deleteLater);
    }
}

} // namespace goodcard::show
