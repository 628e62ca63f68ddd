#pragma once

#include <QLocale>
#include <QTranslator>

#include <map>

namespace goodcard::phones {

/// Lets `tr()` speak a phone's language for a moment. It is installed once, ahead of the laptop's translators, and
/// stays out of their way otherwise, so that no window hears of a change.
class GuestTranslator : public QTranslator {
public:
    /// While it lives, texts and dates are in that language. Nothing that updates the window may run meanwhile.
    class Scope {
    public:
        /// `language` is one of `availableLanguages`.
        Scope(GuestTranslator &translator, const QString &language);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        GuestTranslator &m_translator;
        const QTranslator *m_formerTexts;
        QLocale m_formerLocale;
    };

    GuestTranslator();

    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override;

private:
    std::map<QString, QTranslator> m_loaded;
    const QTranslator *m_texts = nullptr;
};

} // namespace goodcard::phones
