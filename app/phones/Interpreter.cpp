#include "app/phones/Interpreter.h"

#include <QCoreApplication>

namespace goodcard::phones {

Interpreter::Interpreter()
{
    QCoreApplication::installTranslator(this);
}

QString Interpreter::translate(const char *context, const char *source, const char *disambiguation, int n) const
{
    if (!m_texts)
        return {};
    // A null answer would pass the question on to the laptop's language.
    const QString text = m_texts->translate(context, source, disambiguation, n);
    return text.isNull() ? QString::fromUtf8(source) : text;
}

Interpreter::Speaking::Speaking(Interpreter &interpreter, const QString &language)
    : m_interpreter(interpreter)
    , m_formerTexts(interpreter.m_texts)
{
    const auto [entry, isNew] = interpreter.m_loaded.try_emplace(language);
    if (isNew)
        std::ignore = entry->second.load(":/translations/goodcard_" + language); // Without it, the source texts do.
    interpreter.m_texts = &entry->second;
    QLocale::setDefault(QLocale(language == u"en" ? "en_GB" : language));
}

Interpreter::Speaking::~Speaking()
{
    m_interpreter.m_texts = m_formerTexts;
    QLocale::setDefault(m_formerLocale);
}

} // namespace goodcard::phones
