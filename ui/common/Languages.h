#pragma once

#include <QTranslator>

namespace goodcard {

/// "en" and the codes of the compiled-in translations.
QStringList availableLanguages();
/// In that language: "Deutsch".
QString languageName(const QString &code);
/// The first of someone's preferences, such as "de-CH", that is available; else "en".
QString bestLanguage(const QStringList &preferences);

/// Puts the whole program in a language for as long as it lives: texts, Qt's own dialogs, dates and direction.
class Language {
public:
    /// An empty code follows the system.
    explicit Language(const QString &code);

private:
    QTranslator m_qt;
    QTranslator m_ours;
};

} // namespace goodcard
