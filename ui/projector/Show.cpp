#include "ui/projector/Show.h"

#include "ui/platform/Desktop.h"
#include "ui/projector/Displays.h"

#include <QApplication>

namespace goodcard::show {

void resumeSwap(QWidget &window, const Settings &settings)
{
    const QList<QScreen *> screens = QGuiApplication::screens();
    const auto shows = std::ranges::find(screens, settings.get(setting::showScreen), &QScreen::name);
    const QList<QScreen *> beside = shows == screens.end() ? QList<QScreen *>() : screensBeside(*shows);
    const auto own = std::ranges::find(beside, settings.get(setting::swappedTo), &QScreen::name);
    if (own != beside.end())
        moveToScreen(window, *own);
}

Show::Show(Desk &desk, Room &room, Director &director, Settings &settings, bool resumes)
    : m_desk(desk)
    , m_room(room)
    , m_settings(settings)
    , m_director(director)
    , m_windowed(settings.get(setting::showInWindow))
    , m_hadOwnScreen(resumes && settings.get(setting::showHadScreen))
{
    m_placeSoon.setSingleShot(true);
    connect(&m_placeSoon, &QTimer::timeout, this, &Show::place);
    connect(&room, &Room::stateChanged, &m_placeSoon, qOverload<>(&QTimer::start));

    connect(qApp, &QGuiApplication::screenAdded, this, &Show::watch);
    connect(qApp, &QGuiApplication::screenRemoved, this, &Show::loseScreen);
    const QList<QScreen *> screens = QGuiApplication::screens();
    for (const QScreen *screen : screens)
        watch(screen);
    desk.window()->installEventFilter(this);
    place();
    if (resumes)
        return;
    if (!m_window) {
        desk.say(tr("There is no second screen, so the show will fill this one during a match. For a TV without a "
                    "cable, press Shift+F5."));
    }
    if (!desktop::shortcomings().isEmpty())
        desk.say(desktop::shortcomings());
}

Show::~Show()
{
    m_window.reset();
    m_director.setCoversLaptop(false);
    m_director.setOnScreen(false);
}

void Show::setWindowed(bool windowed)
{
    m_windowed = windowed;
    m_hadOwnScreen = false;
    dropWindow();
    place();
}

void Show::swapScreens()
{
    QScreen *from = otherScreen();
    if (!from) {
        m_desk.say(tr("There is no other screen. If the projector mirrors this one, extend the desktop."));
        return;
    }
    const QList<QScreen *> beside = screensBeside(m_desk.window()->screen());
    QScreen *to = beside.value(beside.indexOf(from) + 1, m_desk.window()->screen());
    if (!beside.contains(to)) {
        if (m_room.needsLaptop()) {
            m_desk.say(tr("Close this page first: swapping would put it on the other screen."));
            return;
        }
        if (QGuiApplication::platformName().startsWith(u"wayland")) {
            m_desk.say(tr("This desktop lets no program move its window. Drag it to the other screen, and the show "
                          "will take this one."));
            return;
        }
        moveToScreen(*m_desk.window(), beside.first());
        m_settings.set(setting::swappedTo, beside.first()->name());
    }
    m_settings.set(setting::showScreen, to->name());
    m_placeSoon.start();
}

bool Show::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    // If the show appeared while a dialog was open, the window manager has nobody to hand the keyboard back to.
    if (type == QEvent::WindowUnblocked)
        m_desk.window()->activateWindow();
    // A dialog blocks the window. A move may have taken it to the show's screen.
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked || type == QEvent::Move)
        m_placeSoon.start();
    else if (type == QEvent::Close)
        emit laptopClosed();
    return false;
}

void Show::watch(const QScreen *screen)
{
    connect(screen, &QScreen::geometryChanged, &m_placeSoon, qOverload<>(&QTimer::start));
    m_placeSoon.start();
}

void Show::loseScreen(const QScreen *screen)
{
    // At once, or the show would be moved on top of the laptop's window.
    if (m_window && !m_windowed && (!m_screen || m_screen == screen)) {
        dropWindow();
        m_lostScreen = true;
        m_desk.say(tr("The show has lost its screen. It carries on when one is plugged in."));
    }
    m_placeSoon.start();
}

QScreen *Show::otherScreen() const
{
    const QList<QScreen *> beside = screensBeside(m_desk.window()->screen());
    const auto chosen = std::ranges::find(beside, m_settings.get(setting::showScreen), &QScreen::name);
    return chosen != beside.end() ? *chosen : beside.value(0);
}

bool Show::laptopIsNeeded() const
{
    const bool hasSubject = m_room.table() || m_room.state().isPerformance();
    return m_room.needsLaptop() || !hasSubject || QApplication::activeModalWidget();
}

void Show::place()
{
    QScreen *other = m_windowed ? nullptr : otherScreen();
    if (other && m_settings.get(setting::showScreen).isEmpty())
        m_settings.set(setting::showScreen, other->name());
    if (other && m_lostScreen) {
        m_lostScreen = false;
        m_desk.say(tr("The show is back."));
    }
    m_hadOwnScreen |= other != nullptr;
    m_settings.set(setting::showHadScreen, m_hadOwnScreen);
    const bool coversLaptop = !m_windowed && !m_hadOwnScreen && !laptopIsNeeded();
    m_director.setCoversLaptop(coversLaptop);
    if (m_windowed || other || coversLaptop)
        raiseWindow(coversLaptop ? m_desk.window()->screen() : other, coversLaptop);
    else
        dropWindow();
}

void Show::raiseWindow(QScreen *screen, bool coversLaptop)
{
    if (m_window && m_screen == screen)
        return;
    dropWindow();
    m_screen = screen;
    m_screenSaverHold = desktop::holdOffScreenSaver(tr("The show is on"));
    m_window = std::make_unique<ShowWindow>(m_director);
    m_director.setOnScreen(true);
    connect(m_window.get(), &ShowWindow::closed, this, &Show::closed);
    // Queued, since a key may take the show's window away.
    connect(m_window.get(), &ShowWindow::keyPressed, this, &Show::forwardKey, Qt::QueuedConnection);
    connect(m_window.get(), &ShowWindow::clicked, this, &Show::forwardClick, Qt::QueuedConnection);
    if (!screen) {
        m_window->resize(m_desk.window()->screen()->availableSize() * 0.6);
        m_window->show();
        return;
    }
    m_window->setWindowFlag(Qt::WindowDoesNotAcceptFocus, !coversLaptop); // The keyboard stays with the laptop.
    m_window->setAttribute(Qt::WA_ShowWithoutActivating, !coversLaptop); // Windows heeds only this.
    m_window->setCursor(coversLaptop ? Qt::ArrowCursor : Qt::BlankCursor);
    m_window->setScreen(screen);
    m_window->setGeometry(screen->geometry());
    m_window->setWindowState(Qt::WindowFullScreen);
    m_window->show();
    if (coversLaptop)
        m_window->activateWindow();
}

void Show::forwardKey(QKeyCombination key)
{
    m_director.refreshSoon(); // A page may change its keys and nothing else.
    const bool skips = m_room.table() && m_room.table()->state().buildUp;
    if (!QApplication::activeModalWidget())
        pressKey(m_desk.window(), key);
    if (skips && m_room.table())
        m_room.table()->skipBuildUp();
}

void Show::forwardClick(const QString &button)
{
    m_director.refreshSoon();
    if (!QApplication::activeModalWidget())
        pressButton(m_desk.window(), button);
}

void Show::dropWindow()
{
    if (!m_window)
        return;
    const bool hadKeyboard = m_window->isActiveWindow();
    m_window.reset();
    m_screenSaverHold.reset();
    m_director.setOnScreen(false);
    if (QWidget *dialog = QApplication::activeModalWidget(); hadKeyboard)
        (dialog ? dialog : m_desk.window())->activateWindow();
}

} // namespace goodcard::show
