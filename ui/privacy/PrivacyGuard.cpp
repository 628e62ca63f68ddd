#include "ui/privacy/PrivacyGuard.h"

#include "ui/common/FormDialog.h"

#include <QApplication>
#include <QPushButton>
#include <QScreen>

namespace goodcard {

namespace {

/// Where the screens are, and which of them holds the window.
QString displayArrangement(const QWidget *window)
{
    QStringList parts;
    const QList<QScreen *> screens = QGuiApplication::screens();
    for (const QScreen *screen : screens) {
        const QRect box = screen->geometry();
        parts.append(screen->name() + QString::asprintf(" %dx%d+%d+%d", box.width(), box.height(), box.x(), box.y()));
    }
    parts.sort();
    return parts.join(';') + '@' + window->screen()->name();
}

} // namespace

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

void markScreenPrivate(Settings &settings, const QWidget *page)
{
    settings.set(setting::privateDisplays, displayArrangement(page->window()));
}

void whenScreenIsPrivate(Settings &settings, QWidget *page, const std::function<void()> &look)
{
    if (settings.get(setting::privateDisplays) == displayArrangement(page->window())) {
        look();
        return;
    }
    auto *dialog = new FormDialog(page, PrivacyGuard::tr("Can the room see this screen?"),
                                  PrivacyGuard::tr("Secrets are about to appear here. If this screen is mirrored to a "
                                                   "projector or a TV, extend the desktop or unplug it first."),
                                  PrivacyGuard::tr("&No, only one player sees it"));
    dialog->setObjectName("roomQuestion");
    dialog->findChild<QPushButton *>("cancel")->setText(PrivacyGuard::tr("&Yes, show nothing"));
    QObject::connect(dialog, &QDialog::accepted, page, [&settings, page, look] {
        markScreenPrivate(settings, page);
        look();
    });
    dialog->ask({});
}

} // namespace goodcard
