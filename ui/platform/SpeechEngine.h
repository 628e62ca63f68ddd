#pragma once

#include "ui/platform/AudioOrder.h"

#include <QLocale>

#include <memory>

namespace goodcard::desktop {

/// Only for goodcard_audio. It is made and used on one thread, which it may keep waiting.
class SpeechEngine {
public:
    /// Null if the system has none.
    static std::unique_ptr<SpeechEngine> make();

    virtual ~SpeechEngine() = default;

    /// The best voice of the locale's language, and among equals one of its country.
    virtual VoiceState chooseVoice(const QLocale &locale) = 0;
    /// Starts to say plain text, in place of what is being said.
    virtual void say(const QString &line, qreal volume) = 0;
    virtual void stop() = 0;
    /// Then only a new process can speak again.
    virtual bool isBroken() const = 0;
};

} // namespace goodcard::desktop
