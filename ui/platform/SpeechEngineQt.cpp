#include "ui/platform/SpeechEngine.h"

#include <QRegularExpression>
#include <QTextToSpeech>
#include <QTextToSpeechEngine>

namespace goodcard::desktop {

namespace {

/// With Speech Dispatcher, a voice's data is the name of its synthesiser. Qt gives it to engines only.
struct VoiceData : QTextToSpeechEngine {
    using QTextToSpeechEngine::voiceData;
};

bool isEspeak(const QVoice &voice)
{
    return VoiceData::voiceData(voice).toString().startsWith("espeak");
}

/// Lower is better.
auto rank(const QVoice &voice, const QLocale &wanted)
{
    const QString synthesiser = VoiceData::voiceData(voice).toString();
    // eSpeak comes with the system and sounds like a robot, so any other was installed to be used. It lists MBROLA's
    // voices whether or not they are there.
    return std::tuple(isEspeak(voice), synthesiser.endsWith("mbrola"), voice.locale().territory() != wanted.territory(),
                      voice.locale().territory() != QLocale(wanted.language()).territory(), voice.name());
}

class QtEngine : public SpeechEngine {
public:
    VoiceState chooseVoice(const QLocale &locale) override
    {
        const QList<QVoice> voices = voicesOf(locale.language());
        if (voices.isEmpty())
            return VoiceState::NoVoice;
        const QVoice best = *std::ranges::min_element(voices, {}, [&](const QVoice &v) { return rank(v, locale); });
        m_readsKanji = !isEspeak(best);
        if (locale.language() == QLocale::Japanese && !m_readsKanji)
            return VoiceState::CannotRead;
        m_speech.setLocale(best.locale());
        m_speech.setVoice(best);
        return VoiceState::Ready;
    }

    void say(const QString &line, qreal volume) override
    {
        // For each one in a name, eSpeak would say "Chinese letter".
        static const QRegularExpression kanji(R"(\p{Han}(?<=\p{L}))");
        stop();
        if (isBroken())
            return;
        m_speech.setVolume(volume);
        m_speech.say(m_readsKanji ? line : QString(line).remove(kanji));
        m_hasSpoken = true;
    }

    void stop() override
    {
        // The state lags behind, so a line that has yet to begin would be missed by it.
        if (m_hasSpoken) {
            m_hasSpoken = false;
            m_speech.stop(QTextToSpeech::BoundaryHint::Immediate);
        }
    }

    bool isBroken() const override { return m_speech.state() == QTextToSpeech::Error; }

private:
    QList<QVoice> voicesOf(QLocale::Language language)
    {
        QList<QVoice> voices;
        const QList<QLocale> locales = m_speech.availableLocales();
        for (const QLocale &locale : locales) {
            if (locale.language() == language) {
                m_speech.setLocale(locale);
                voices += m_speech.availableVoices();
            }
        }
        // eSpeak lists each voice a hundred times over, as "German+croak" and the like.
        voices.removeIf([language](const QVoice &voice) {
            return voice.name().contains('+') || voice.locale().language() != language;
        });
        return voices;
    }

    QTextToSpeech m_speech;
    bool m_hasSpoken = false;
    bool m_readsKanji = false;
};

} // namespace

std::unique_ptr<SpeechEngine> SpeechEngine::make()
{
    auto engine = std::make_unique<QtEngine>();
    if (engine->isBroken())
        return nullptr;
    return engine;
}

} // namespace goodcard::desktop
