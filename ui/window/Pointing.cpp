#include "ui/window/Pointing.h"

#include "ui/common/Button.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QScroller>
#include <QWindow>

namespace goodcard {

namespace {

/// Of the innermost viewport around `widget` that has more than it shows.
QScroller *scrollerOf(QWidget *widget)
{
    for (; widget; widget = widget->parentWidget()) {
        const auto *area = qobject_cast<QAbstractScrollArea *>(widget->parentWidget());
        if (area && area->viewport() == widget
            && (area->verticalScrollBar()->maximum() > 0 || area->horizontalScrollBar()->maximum() > 0))
            return QScroller::scroller(widget);
    }
    return nullptr;
}

} // namespace

bool Pointing::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick
        || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    // A window sees each event once, before its widgets pass it around.
    if (!isMouse || !watched->isWindowType())
        return false;

    const auto &mouse = *static_cast<QMouseEvent *>(event);
    if (type == QEvent::MouseButtonPress) {
        m_pressedBefore = m_pressed;
        const QWidget *top = QWidget::find(static_cast<QWindow *>(watched)->winId());
        m_pressed = top ? top->childAt(mouse.position().toPoint()) : nullptr;
    }
    const bool isFinger = mouse.deviceType() == QInputDevice::DeviceType::TouchScreen;
    return isStray(mouse) || (isFinger && followFinger(static_cast<QWindow *>(watched), mouse));
}

bool Pointing::isStray(const QMouseEvent &event)
{
    // A Button knows whether it is meant to be clicked twice running.
    return event.type() == QEvent::MouseButtonDblClick && m_pressed != m_pressedBefore
        && !qobject_cast<Button *>(m_pressed);
}

bool Pointing::followFinger(QWindow *window, const QMouseEvent &event)
{
    if (event.type() == QEvent::MouseButtonPress) {
        m_scroller = scrollerOf(m_pressed);
        m_dragged = false;
    }
    if (!m_scroller || event.type() == QEvent::MouseButtonDblClick)
        return false;

    QScroller::Input input = QScroller::InputMove;
    if (event.type() != QEvent::MouseMove)
        input = event.type() == QEvent::MouseButtonPress ? QScroller::InputPress : QScroller::InputRelease;
    const auto *viewport = static_cast<QWidget *>(m_scroller->target());
    m_scroller->handleInput(input, viewport->mapFromGlobal(event.globalPosition()), qint64(event.timestamp()));
    m_dragged = m_dragged || m_scroller->state() == QScroller::Dragging;

    if (m_dragged && input == QScroller::InputRelease) {
        // Let go far away, so that what the finger came down on is not clicked.
        const QPointF away(-10'000, -10'000);
        QMouseEvent release(QEvent::MouseButtonRelease, away, away, Qt::LeftButton, {}, {});
        QCoreApplication::sendEvent(window, &release);
    }
    return m_dragged;
}

} // namespace goodcard
