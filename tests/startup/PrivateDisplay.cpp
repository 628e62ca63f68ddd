#include "tests/startup/PrivateDisplay.h"

#include <QThread>

#include <poll.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace goodcard::test {

namespace {

template <class Reply> auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, void (*)(void *)>(reply, std::free);
}

} // namespace

PrivateDisplay::PrivateDisplay()
{
    m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-nolisten", "tcp", "-noreset"});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead())
            return;
    }
    m_name = ':' + QString::fromLatin1(m_server.readLine().trimmed());
    m_connection.reset(xcb_connect(qPrintable(m_name), nullptr));
    xcb_connection_t *x = m_connection.get();
    if (xcb_connection_has_error(x)) {
        m_connection.reset();
        return;
    }
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x)).data->root;
    const uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
    xcb_change_window_attributes(x, root, XCB_CW_EVENT_MASK, &events);
    xcb_flush(x);
}

PrivateDisplay::~PrivateDisplay()
{
    m_connection.reset();
    m_server.terminate();
    m_server.waitForFinished();
}

bool PrivateDisplay::waitForPaint(QDeadlineTimer deadline)
{
    const std::optional<xcb_window_t> window = nextWindow(deadline);
    while (window && !deadline.hasExpired()) {
        if (isPainted(*window))
            return true;
        QThread::usleep(500);
    }
    return false;
}

std::optional<xcb_window_t> PrivateDisplay::nextWindow(QDeadlineTimer deadline)
{
    pollfd socket{xcb_get_file_descriptor(m_connection.get()), POLLIN, 0};
    while (!deadline.hasExpired()) {
        const auto event = owned(xcb_poll_for_event(m_connection.get()));
        if (!event)
            poll(&socket, 1, int(deadline.remainingTime()));
        else if (event->response_type == XCB_MAP_NOTIFY)
            return reinterpret_cast<const xcb_map_notify_event_t *>(event.get())->window;
    }
    return std::nullopt;
}

bool PrivateDisplay::isPainted(xcb_window_t window)
{
    // Until it is painted, a window shows the black root. Qt sends a frame whole, so a small patch stands for it.
    xcb_connection_t *x = m_connection.get();
    const auto request = xcb_get_image(x, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 100, 100, 8, 8, 0xffffff);
    const auto patch = owned(xcb_get_image_reply(x, request, nullptr));
    if (!patch)
        return false;
    const std::span bytes(xcb_get_image_data(patch.get()), xcb_get_image_data_length(patch.get()));
    return std::ranges::any_of(bytes, [](uint8_t byte) { return byte != 0; });
}

} // namespace goodcard::test
