#include "ui/sound/Speaker.h"

#include "ui/platform/Installation.h"

#include <QProcess>
#include <QTimer>

namespace goodcard {

namespace {

constexpr int mostAtOnce = 16;

} // namespace

Speaker::Speaker(Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
{
}

Speaker::~Speaker()
{
    stop();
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
    if (isMuted() || !m_nextTry.hasExpired() || children().size() >= mostAtOnce)
        return;
    auto *player = new QProcess(this);
    connect(player, &QProcess::finished, this, [this, player](int status, QProcess::ExitStatus how) {
        if (how == QProcess::NormalExit && status != 0)
            m_nextTry.setRemainingTime(std::chrono::seconds(1));
        player->deleteLater();
    });
    connect(player, &QProcess::errorOccurred, this, [player](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        qWarning("%s: %s", qUtf8Printable(player->program()), qUtf8Printable(player->errorString()));
        player->deleteLater();
    });
    const qreal share = volume() / 100.0;
    // The ear takes the square for even steps.
    player->start(desktop::helperPath("goodcard_audio"), {QString::number(int(sound)), QString::number(share * share)});
}

void Speaker::stop()
{
    const QList<QProcess *> players = findChildren<QProcess *>();
    for (QProcess *player : players) {
        player->kill();
        player->waitForFinished();
    }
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
    if (muted)
        stop();
}

} // namespace goodcard
