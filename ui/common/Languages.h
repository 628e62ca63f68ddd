#pragma once

#include <QLocale>
#include <QTranslator>

namespace goodcard {

/// "en" and the codes of the compiled-in translations, such as "de" and "pt_BR".
QStringList availableLanguages();
/// In that language: "Deutsch".
QString languageName(const QString &code);
/// The code that serves a tag such as "pt-PT": of that country if there is one, or else of that language. Or empty.
QString findLanguage(const QString &tag, const QStringList &available = availableLanguages());
/// The first of someone's preferences, such as "de-CH", that is available; else "en".
QString bestLanguage(const QStringList &preferences);

/// The system's regional settings for one matter, such as "LC_TIME" or "LC_PAPER". They need not be in its language.
QLocale regionFor(const char *category);

/// Puts the whole program in a language for as long as it lives: texts, Qt's dialogs, dates, direction and fonts.
class Language {
public:
    /// An empty code follows the system.
    explicit Language(const QString &code);

private:
    QTranslator m_qt;
    QTranslator m_ours;
};

} // namespace goodcard
