#include "ui/projector/Feed.h"

#include "ui/projector/Director.h"

#include <QBuffer>
#include <QPainter>

namespace goodcard::show {

QByteArray toJpeg(const QImage &image)
{
    constexpr int quality = 82;
    QBuffer buffer;
    image.save(&buffer, "JPEG", quality);
    return buffer.data();
}

Feed::Feed()
{
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &Feed::drawAhead);
}

Feed::~Feed() = default;

void Feed::setWatched(bool watched)
{
    if (m_watched == watched)
        return;
    m_watched = watched;
    ++m_changes; // The wall has gone on unseen.
    m_renderer = {};
    emit watchedChanged();
}

void Feed::follow(Director &director)
{
    m_director = &director;
    connect(&director, &Director::wallChanged, this, [this] {
        ++m_changes;
        emit advanced();
    });
}

void Feed::catchUp()
{
    constexpr qint64 frameMs = 30;
    if (m_busy || m_frame.asOf == m_changes)
        return;
    m_busy = true;
    // Never at once: the laptop and the phones hear of a move first.
    const qint64 wait = m_sinceDrawn.isValid() ? frameMs - m_sinceDrawn.elapsed() : 0;
    QTimer::singleShot(int(std::max<qint64>(wait, 1)), Qt::PreciseTimer, this, &Feed::draw);
}

void Feed::draw()
{
    m_sinceDrawn.start();
    QImage image(size, QImage::Format_RGB32);
    if (m_watched && m_director && !m_director->isBlackedOut()) {
        QPainter painter(&image);
        m_renderer.paint(painter, size, m_director->wall(), m_director->animator().ages());
        m_idle.start();
    } else {
        image.fill(Qt::black);
    }
    m_encoder.start([this, image, asOf = m_changes] {
        const QByteArray jpeg = toJpeg(image);
        QMetaObject::invokeMethod(this, [this, jpeg, asOf] { publish(jpeg, asOf); }, Qt::QueuedConnection);
    });
}

void Feed::drawAhead()
{
    if (m_watched && m_director && m_renderer.drawAhead(m_director->wall(), m_director->animator().ages()))
        m_idle.start();
}

void Feed::publish(const QByteArray &jpeg, qint64 asOf)
{
    // Even a picture that is sent again would tell of something that the wall does not hold.
    const qint64 serial = jpeg == m_frame.jpeg ? m_frame.serial : m_frame.serial + 1;
    m_frame = {jpeg, serial, asOf};
    m_busy = false;
    emit advanced();
}

} // namespace goodcard::show
