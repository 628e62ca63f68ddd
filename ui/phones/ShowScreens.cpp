#include "ui/phones/ShowScreens.h"

#include "core/common/Text.h"
#include "ui/phones/Limits.h"
#include "ui/projector/Feed.h"

#include <QFile>

namespace goodcard::phones {

namespace {

File showPage()
{
    QFile file(":/web/show.html");
    QByteArray page = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    page.replace("{{language}}", QLocale().bcp47Name().toLatin1());
    page.replace("{{title}}", Text::tr("The show").toHtmlEscaped().toUtf8());
    page.replace("{{waiting}}", ShowScreens::tr("Waiting for the laptop…").toHtmlEscaped().toUtf8());
    return {"text/html", page};
}

/// One pixel, which tells a screen that the laptop is there and the picture unchanged.
File signOfLife()
{
    QImage pixel(1, 1, QImage::Format_Grayscale8);
    pixel.fill(0);
    return {"image/jpeg", show::toJpeg(pixel)};
}

} // namespace

ShowScreens::ShowScreens(show::Feed &feed, RoomCodeGate &gate, const Clock &clock)
    : m_feed(feed)
    , m_gate(gate)
    , m_clock(clock)
    , m_allGone(clock)
{
    connect(&feed, &show::Feed::advanced, this, &ShowScreens::serve);
    connect(&m_allGone, &Alarm::rang, this, [this] { m_feed.setWatched(false); });
}

ShowScreens::~ShowScreens()
{
    m_feed.setWatched(false);
}

void ShowScreens::answer(HeldRequest *request, const ShowTarget &target)
{
    if (const Result<void> admitted = m_gate.admit(request->peer(), target.code); !admitted)
        request->refuse(admitted.error());
    else if (target.isPicture)
        hold(request, target.screen);
    else
        request->send(showPage());
}

void ShowScreens::hold(HeldRequest *request, const QByteArray &screen)
{
    m_allGone.stop();
    m_feed.setWatched(true);
    m_waiters.append({request, screen, m_feed.changes()});
    connect(request, &QObject::destroyed, this, &ShowScreens::forget);
    if (!screen.isEmpty()) {
        auto *still = new Alarm(m_clock, request);
        connect(still, &Alarm::rang, this, [this, request] {
            forget(request);
            request->send(signOfLife());
        });
        still->setIn(limit::stillPicture);
    }
    serve();
}

void ShowScreens::serve()
{
    const show::Feed::Frame frame = m_feed.frame();
    const QList<Waiter> waiters = m_waiters;
    for (const Waiter &waiter : waiters) {
        if (frame.asOf < waiter.asOf || m_sent.value(waiter.screen, -1) == frame.serial)
            continue;
        // A screen that is forgotten only gets its picture once more.
        if (m_sent.size() > limit::connections)
            m_sent.clear();
        if (!waiter.screen.isEmpty())
            m_sent.insert(waiter.screen, frame.serial);
        forget(waiter.request);
        waiter.request->send({"image/jpeg", frame.jpeg});
    }
    if (!m_waiters.isEmpty())
        m_feed.catchUp();
}

void ShowScreens::forget(const QObject *request)
{
    const qsizetype gone = m_waiters.removeIf([request](const Waiter &waiter) { return waiter.request == request; });
    if (gone > 0 && m_waiters.isEmpty())
        m_allGone.setIn(limit::requestTime);
}

} // namespace goodcard::phones
