#include "ui/platform/Speech.h"

#include "ui/platform/AudioHelper.h"
#include "ui/platform/Desktop.h"
#include "ui/platform/ScreenReader.h"

namespace goodcard::desktop {

namespace {

QString problemOf(VoiceState voice)
{
    switch (voice) {
    case VoiceState::Ready: break;
    case VoiceState::NoEngine:
        //: %1 says how to get one.
        return Speech::tr("This laptop has no speech engine. %1").arg(voiceHint());
    case VoiceState::NoVoice:
        //: %1 says how to get one.
        return Speech::tr("This laptop has no voice for this language. %1").arg(voiceHint());
    case VoiceState::CannotRead:
        return Speech::tr("This laptop’s only voice cannot read this language, so the narrator stays silent.");
    }
    return {};
}

} // namespace

Speech::Speech(QObject *parent)
    : QObject(parent)
    , m_helper(AudioHelper::shared())
{
    connect(m_helper.get(), &AudioHelper::answered, this, [this](int number, VoiceState voice) {
        if (number == m_awaited)
            report(problemOf(voice));
    });
}

Speech::~Speech()
{
    stop();
}

void Speech::prepare(const QLocale &language)
{
    if (!givesWay())
        m_awaited = m_helper->send({.kind = AudioOrder::CheckVoice, .language = language.name()});
}

void Speech::say(const QString &line, const QLocale &language, qreal volume)
{
    if (givesWay())
        return;
    m_hasSpoken = true;
    m_awaited = m_helper->send({.kind = AudioOrder::Say, .volume = volume, .language = language.name(), .text = line});
}

void Speech::stop()
{
    if (m_hasSpoken && m_helper->isRunning())
        m_helper->send({.kind = AudioOrder::StopSaying});
    m_hasSpoken = false;
}

bool Speech::givesWay()
{
    if (!isScreenReaderRunning())
        return false;
    m_awaited = 0;
    stop();
    report(tr("While a screen reader runs, the narrator stays silent."));
    return true;
}

void Speech::report(const QString &problem)
{
    m_problem = problem;
    emit checked(problem);
}

} // namespace goodcard::desktop
