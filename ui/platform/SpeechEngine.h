#pragma once

#include <QLocale>

namespace goodcard::desktop {

/// What the speech module provides. It is made, used and destroyed on one thread, which it may keep waiting.
class SpeechEngine {
public:
    virtual ~SpeechEngine() = default;

    /// Prefers a voice of the locale's country to another of its language. False if there is neither.
    virtual bool chooseVoice(const QLocale &locale) = 0;
    /// Starts to say plain text, in place of what is being said.
    virtual void say(const QString &line, qreal volume) = 0;
    virtual void stop() = 0;
};

} // namespace goodcard::desktop

/// The caller owns it. Null if the system has none.
extern "C" Q_DECL_EXPORT goodcard::desktop::SpeechEngine *goodcardMakeSpeechEngine();
