#include "ui/sound/Speaker.h"

#include "ui/sound/AudioModule.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QSettings>
#include <QTimer>

namespace goodcard {

namespace {

constexpr auto volumeKey = "show/volume";
constexpr auto mutedKey = "show/muted";

} // namespace

Speaker::Speaker(QSettings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
{
}

void Speaker::play(Sound sound)
{
    if (isMuted())
        return;
    // The picture goes first.
    QTimer::singleShot(1, this, [this, sound] { output(sound); });
    emit played(sound);
}

void Speaker::output(Sound sound)
{
    QLibrary module(QCoreApplication::applicationDirPath() + "/" GOODCARD_MODULE_FOLDER "/goodcard_audio");
    const auto play = reinterpret_cast<decltype(&goodcardPlay)>(module.resolve("goodcardPlay"));
    if (!play) {
        qWarning("%s", qUtf8Printable(module.errorString()));
        return;
    }
    if (!m_samples.contains(sound))
        m_samples.insert(sound, synthesise(sound));
    const qreal share = volume() / 100.0;
    play(m_samples.value(sound), share * share, this); // The ear takes the square for even steps.
}

int Speaker::volume() const
{
    return std::clamp(m_settings.value(volumeKey, 80).toInt(), 10, 100);
}

void Speaker::setVolume(int volume)
{
    m_settings.setValue(volumeKey, std::clamp(volume, 10, 100));
}

bool Speaker::isMuted() const
{
    return m_settings.value(mutedKey).toBool();
}

void Speaker::setMuted(bool muted)
{
    m_settings.setValue(mutedKey, muted);
    if (muted)
        qDeleteAll(findChildren<QObject *>(Qt::FindDirectChildrenOnly)); // What is still playing.
}

} // namespace goodcard
