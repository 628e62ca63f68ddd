#include "ui/phones/GuestTranslator.h"

#include <QCoreApplication>

namespace goodcard::phones {

GuestTranslator::GuestTranslator()
{
    QCoreApplication::installTranslator(this);
}

QString GuestTranslator::translate(const char *context, const char *source, const char *disambiguation, int n) const
{
    if (!m_texts)
        return {};
    // A null answer would pass the question on to the laptop's language.
    const QString text = m_texts->translate(context, source, disambiguation, n);
    return text.isNull() ? QString::fromUtf8(source) : text;
}

GuestTranslator::Scope::Scope(GuestTranslator &translator, const QString &language)
    : m_translator(translator)
    , m_formerTexts(translator.m_texts)
{
    const auto [entry, isNew] = translator.m_loaded.try_emplace(language);
    if (isNew)
        std::ignore = entry->second.load(":/translations/goodcard_" + language); // Without it, the source texts do.
    translator.m_texts = &entry->second;
    QLocale::setDefault(QLocale(language == u"en" ? "en_GB" : language));
}

GuestTranslator::Scope::~Scope()
{
    m_translator.m_texts = m_formerTexts;
    QLocale::setDefault(m_formerLocale);
}

} // namespace goodcard::phones
