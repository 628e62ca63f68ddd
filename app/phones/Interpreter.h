#pragma once

#include <QLocale>
#include <QTranslator>

#include <map>

namespace goodcard::phones {

/// Lets `tr()` speak a phone's language for a moment. It is installed once, ahead of the laptop's translators, and
/// stays out of their way otherwise, so that no window hears of a change.
class Interpreter : public QTranslator {
public:
    /// While it lives, texts and dates are in that language. Nothing that updates the window may run meanwhile.
    class Speaking {
    public:
        /// `language` is one of `availableLanguages`.
        Speaking(Interpreter &interpreter, const QString &language);
        ~Speaking();
        Q_DISABLE_COPY_MOVE(Speaking)

    private:
        Interpreter &m_interpreter;
        const QTranslator *m_formerTexts;
        QLocale m_formerLocale;
    };

    Interpreter();

    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override;

private:
    std::map<QString, QTranslator> m_loaded;
    const QTranslator *m_texts = nullptr;
};

} // namespace goodcard::phones
