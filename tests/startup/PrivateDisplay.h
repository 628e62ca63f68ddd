#pragma once

#include <QDeadlineTimer>
#include <QProcess>

#include <xcb/xcb.h>

#include <memory>
#include <optional>

namespace goodcard::test {

/// An Xvfb with no window manager, watched from outside, so that a program is measured just as it ships.
class PrivateDisplay {
public:
    PrivateDisplay();
    ~PrivateDisplay();
    Q_DISABLE_COPY_MOVE(PrivateDisplay)

    bool isOpen() const { return m_connection != nullptr; }
    /// The value for DISPLAY.
    QString name() const { return m_name; }
    /// Returns as soon as the next new window has pixels of its own. False if none has by the deadline.
    bool waitForPaint(QDeadlineTimer deadline);

private:
    std::optional<xcb_window_t> nextWindow(QDeadlineTimer deadline);
    bool isPainted(xcb_window_t window);

    QProcess m_server;
    QString m_name;
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> m_connection{nullptr, xcb_disconnect};
};

} // namespace goodcard::test
