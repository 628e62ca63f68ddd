#include "ui/sound/Speaker.h"

#include "ui/platform/AudioHelper.h"

#include <QTimer>

namespace goodcard {

Speaker::Speaker(Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_helper(desktop::AudioHelper::shared())
{
}

Speaker::~Speaker()
{
    if (m_isStandingBy)
        m_helper->keepStream(false);
}

void Speaker::play(Sound sound)
{
    if (isMuted())
        return;
    // The picture goes first.
    QTimer::singleShot(1, this, [this, sound] {
        const qreal share = volume() / 100.0;
        // The ear takes the square for even steps.
        if (!isMuted())
            m_helper->send({.kind = desktop::AudioOrder::Play, .sound = int(sound), .volume = share * share});
    });
    emit played(sound);
}

void Speaker::setStandingBy(bool standingBy)
{
    m_isStandingBy = standingBy;
    m_helper->keepStream(standingBy && !isMuted());
}

int Speaker::volume() const
{
    return std::clamp(m_settings.get(setting::volume), 10, 100);
}

void Speaker::setVolume(int volume)
{
    m_settings.set(setting::volume, std::clamp(volume, 10, 100));
}

bool Speaker::isMuted() const
{
    return m_settings.get(setting::muted);
}

void Speaker::setMuted(bool muted)
{
    m_settings.set(setting::muted, muted);
    m_helper->keepStream(m_isStandingBy && !muted);
    if (muted)
        m_helper->dismiss();
}

} // namespace goodcard
