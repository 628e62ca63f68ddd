#include "ui/common/Languages.h"

#include "ui/common/Theme.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace goodcard {

QStringList availableLanguages()
{
    QStringList codes{"en"};
    const QFileInfoList files = QDir(":/translations").entryInfoList();
    for (const QFileInfo &file : files)
        codes.append(file.baseName().section('_', 1));
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString &code)
{
    // Qt names a language together with its likeliest country: "American English".
    static const QHash<QString, QString> plainer{{"en", "English"}, {"es", "español"}, {"pt_BR", "português (Brasil)"}};
    const QString name = plainer.value(code, QLocale(code).nativeLanguageName());
    return name.left(1).toUpper() + name.mid(1);
}

QString findLanguage(const QString &tag, const QStringList &available)
{
    const QLocale wanted(tag);
    const QString bare = QLocale::languageToCode(wanted.language());
    for (const QString &code : {wanted.name(), bare}) {
        if (available.contains(code))
            return code;
    }
    const auto dialect =
        std::ranges::find(available, bare, [](const QString &code) { return code.section('_', 0, 0); });
    return dialect != available.end() ? *dialect : QString();
}

QString bestLanguage(const QStringList &preferences)
{
    for (const QString &preference : preferences) {
        if (const QString code = findLanguage(preference); !code.isEmpty())
            return code;
    }
    return "en";
}

QLocale regionFor(const char *category)
{
    // Qt's system locale has the country of the language's variable, and knows none for paper.
    for (const char *variable : {"LC_ALL", category, "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return QLocale(name);
    }
    return QLocale::system();
}

Language::Language(const QString &code)
{
    const QString chosen = bestLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code));
    // The words of dates and lists are always the language's own, as it is written in the user's country if it is.
    const QLocale usual(chosen == u"en" ? "en_GB" : chosen);
    const QLocale::Territory country = regionFor("LC_TIME").territory();
    const QLocale local(usual.language(), country);
    QLocale::setDefault(local.territory() == country ? local : usual);
    if (chosen != u"en" && m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_ours.load(":/translations/goodcard_" + chosen))
        QCoreApplication::installTranslator(&m_ours);
    if (qobject_cast<QGuiApplication *>(QCoreApplication::instance())) {
        QGuiApplication::setLayoutDirection(usual.textDirection());
        useThemeFonts(usual.language());
    }
}

} // namespace goodcard
