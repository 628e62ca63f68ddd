#include "ui/platform/SpeechEngine.h"

#include <QTextToSpeech>

namespace goodcard::desktop {

namespace {

class QtEngine : public SpeechEngine {
public:
    bool works() const { return m_speech.state() != QTextToSpeech::Error; }

    bool chooseVoice(const QLocale &locale) override
    {
        const QList<QLocale> locales = m_speech.availableLocales();
        for (const QLocale &wanted : {QLocale(locale.language(), locale.territory()), QLocale(locale.language())}) {
            if (locales.contains(wanted))
                return choose(wanted);
        }
        const auto dialect = std::ranges::find(locales, locale.language(), &QLocale::language);
        return dialect != locales.end() && choose(*dialect);
    }

    void say(const QString &line, qreal volume) override
    {
        stop();
        m_speech.setVolume(volume);
        m_speech.say(line);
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

private:
    bool choose(const QLocale &locale)
    {
        m_speech.setLocale(locale);
        // eSpeak lists each voice a hundred times over, as "German+croak" and the like.
        QList<QVoice> plain = m_speech.availableVoices();
        plain.removeIf([](const QVoice &voice) { return voice.name().contains('+'); });
        if (!plain.isEmpty() && !plain.contains(m_speech.voice()))
            m_speech.setVoice(*std::ranges::min_element(plain, {}, &QVoice::name));
        return m_speech.locale().language() == locale.language();
    }

    QTextToSpeech m_speech;
    bool m_hasSpoken = false;
};

} // namespace

} // namespace goodcard::desktop

goodcard::desktop::SpeechEngine *goodcardMakeSpeechEngine()
{
    auto engine = std::make_unique<goodcard::desktop::QtEngine>();
    return engine->works() ? engine.release() : nullptr;
}
