#include "ui/platform/AudioHelper.h"

#include "ui/platform/Installation.h"

#include <QProcess>

namespace goodcard::desktop {

namespace {

constexpr std::chrono::milliseconds hangingAfter(15'000);
/// On a slow laptop that is busy, a speech engine takes long to list its voices.
constexpr std::chrono::milliseconds longestLoading(90'000);
constexpr std::chrono::milliseconds soundIsLateAfter(2000);
constexpr std::chrono::milliseconds timeToFallSilent(1000);
constexpr std::chrono::milliseconds shortestPause(500);
constexpr std::chrono::milliseconds longestPause(60'000);

} // namespace

std::shared_ptr<AudioHelper> AudioHelper::shared()
{
    static std::weak_ptr<AudioHelper> existing;
    std::shared_ptr<AudioHelper> helper = existing.lock();
    if (!helper) {
        helper = std::make_shared<AudioHelper>();
        existing = helper;
    }
    return helper;
}

AudioHelper::AudioHelper()
{
    m_watchdog.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, this, [this] { m_process->kill(); });
    m_restart.setSingleShot(true);
    m_restart.setInterval(shortestPause);
    connect(&m_restart, &QTimer::timeout, this, [this] {
        if (m_keepsStream && !m_process)
            start();
    });
}

AudioHelper::~AudioHelper()
{
    dismiss();
    const QList<QProcess *> leaving = findChildren<QProcess *>();
    for (QProcess *process : leaving) {
        if (!process->waitForFinished(int(timeToFallSilent.count()))) {
            process->kill();
            process->waitForFinished();
        }
    }
}

int AudioHelper::send(AudioOrder order)
{
    if (!m_process)
        start();
    order.number = ++m_lastNumber;
    deliver(order, QDeadlineTimer(order.isForVoice() ? 2 * hangingAfter : soundIsLateAfter));
    return order.number;
}

void AudioHelper::keepStream(bool kept)
{
    if (m_keepsStream == kept)
        return;
    m_keepsStream = kept;
    if (m_process)
        deliver({.kind = kept ? AudioOrder::KeepStream : AudioOrder::ReleaseStream, .number = ++m_lastNumber}, {});
    else if (kept)
        m_restart.start(shortestPause); // Not at once: the picture goes first.
}

void AudioHelper::dismiss()
{
    m_unanswered.clear();
    m_watchdog.stop();
    if (!m_process)
        return;
    QProcess *leaving = m_process;
    m_process = nullptr;
    leaving->disconnect(this);
    if (leaving->state() == QProcess::NotRunning) {
        leaving->deleteLater();
        return;
    }
    connect(leaving, &QProcess::finished, leaving, &QObject::deleteLater);
    // Speech Dispatcher would finish the line of a process that was killed. At the end of its input, this one stops it.
    if (m_maySpeak) {
        leaving->closeWriteChannel();
        QTimer::singleShot(timeToFallSilent, leaving, &QProcess::kill);
    } else {
        leaving->kill();
    }
}

void AudioHelper::deliver(AudioOrder order, QDeadlineTimer worthRepeating)
{
    if (m_process->state() != QProcess::NotRunning)
        m_process->write(order.toLine());
    const bool loadsVoice = !m_loadingOrder && (order.kind == AudioOrder::Say || order.kind == AudioOrder::CheckVoice);
    if (loadsVoice) {
        m_loadingOrder = order.number;
        m_watchdog.setInterval(longestLoading);
    }
    if (m_unanswered.isEmpty())
        m_watchdog.start();
    m_maySpeak = m_maySpeak || order.kind == AudioOrder::Say;
    m_unanswered.append({std::move(order), worthRepeating});
}

void AudioHelper::start()
{
    auto *process = new QProcess(this);
    m_process = process;
    m_maySpeak = false;
    m_age.start();
    m_watchdog.setInterval(hangingAfter);
    m_loadingOrder.reset();
    connect(process, &QProcess::readyReadStandardOutput, this, &AudioHelper::readAnswers);
    connect(process, &QProcess::readyReadStandardError, this, [process] { process->readAllStandardError(); });
    connect(process, &QProcess::finished, this, &AudioHelper::recover);
    connect(process, &QProcess::errorOccurred, this, [this, process](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        qWarning("%s: %s", qUtf8Printable(process->program()), qUtf8Printable(process->errorString()));
        // Queued, since this may come from within `start`.
        QTimer::singleShot(0, process, [this, process] {
            if (m_process == process)
                recover();
        });
    });
    process->start(helperPath("goodcard_audio"), {});
    if (m_keepsStream)
        deliver({.kind = AudioOrder::KeepStream, .number = ++m_lastNumber}, {});
}

void AudioHelper::readAnswers()
{
    while (m_process && m_process->canReadLine()) {
        const AudioAnswer answer = AudioAnswer::fromLine(m_process->readLine());
        const auto isMeant = [&](const Unanswered &sent) { return sent.order.number == answer.number; };
        if (answer.number == m_loadingOrder)
            m_watchdog.setInterval(hangingAfter);
        // Sounds that still play must not hide a voice that hangs.
        if (!m_unanswered.isEmpty() && isMeant(m_unanswered.first()))
            m_watchdog.start();
        m_unanswered.removeIf(isMeant);
        if (m_unanswered.isEmpty())
            m_watchdog.stop();
        if (answer.number > 0)
            emit answered(answer.number, answer.voice);
    }
}

void AudioHelper::recover()
{
    const QList<Unanswered> lost = m_unanswered;
    dismiss();
    // One that keeps failing is started less and less often.
    const bool failedSoon = m_age.elapsed() < longestPause.count();
    m_restart.start(failedSoon ? std::min(2 * m_restart.intervalAsDuration(), longestPause) : shortestPause);
    for (const auto &[order, worthRepeating] : lost) {
        if (worthRepeating.hasExpired()) {
            emit answered(order.number, VoiceState::NoEngine);
            continue;
        }
        if (!m_process)
            start();
        deliver(order, {});
    }
}

} // namespace goodcard::desktop
