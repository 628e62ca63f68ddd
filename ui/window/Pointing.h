#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;
class QScroller;

namespace goodcard {

/// What a mouse and a finger mean in every window: a finger drags whatever scrolls, and a double click is one click.
/// Install it as an event filter of the application.
class Pointing : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// True for the second half of a double click whose first half has brought up something else.
    bool isStray(const QMouseEvent &event);
    /// True if the event was part of a drag.
    bool followFinger(QWindow *window, const QMouseEvent &event);

    QPointer<QWidget> m_pressed;
    QPointer<QWidget> m_pressedBefore;
    QPointer<QScroller> m_scroller;
    bool m_dragged = false;
};

} // namespace goodcard
