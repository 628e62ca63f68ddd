#include "ui/privacy/PrivacyGuard.h"

#include "ui/platform/Displays.h"

#include <QApplication>
#include <QScreen>

namespace goodcard {

PrivacyGuard::PrivacyGuard(const Clock &clock, QWidget *page, std::chrono::seconds grace)
    : QObject(page)
    , m_page(page)
    , m_clock(clock)
    , m_grace(grace)
    , m_idle(clock)
    , m_warning(clock)
{
    noteActivity();
    connect(&clock, &Clock::jumped, this, [this] {
        if (m_clock.now() < m_activeAt) // Set back, so the alarm would be late.
            emit cover();
    });
    connect(&m_warning, &Alarm::rang, this, [this] { emit idling(true); });
    connect(&m_idle, &Alarm::rang, this, &PrivacyGuard::cover);
    connect(&clock, &Clock::woke, this, &PrivacyGuard::cover);
    connect(qApp, &QGuiApplication::screenAdded, this, &PrivacyGuard::cover);
    connect(qApp, &QGuiApplication::screenRemoved, this, &PrivacyGuard::cover);
    const QList<QScreen *> screens = QGuiApplication::screens();
    for (const QScreen *screen : screens)
        connect(screen, &QScreen::geometryChanged, this, &PrivacyGuard::cover);
    desktop::watchDisplays(this, [this] { emit cover(); });
    qApp->installEventFilter(this);
}

void PrivacyGuard::noteActivity()
{
    m_activeAt = m_clock.now();
    m_warning.setIn(idleLimit);
    m_idle.setIn(idleLimit + m_grace);
    emit idling(false);
}

bool PrivacyGuard::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::Shortcut:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel: noteActivity(); break;
    case QEvent::ScreenChangeInternal:
    case QEvent::WindowDeactivate:
        if (watched == m_page)
            emit cover();
        break;
    default: break;
    }
    return false;
}

} // namespace goodcard
