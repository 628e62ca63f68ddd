#include "core/common/Fields.h"

#include "core/common/Text.h"

#include <algorithm>

namespace goodcard {

Fields::Fields(QJsonObject source)
    : m_object(std::move(source))
    , m_reading(true)
{
}

void Fields::refuseUnknownKeys()
{
    const QStringList keys = m_object.keys();
    for (const QString &key : keys) {
        const auto isKey = [&](const char *asked) {
            return key.compare(QLatin1String(asked), Qt::CaseInsensitive) == 0;
        };
        if (std::none_of(m_asked.cbegin(), m_asked.cend(), isKey))
            report(FileText::tr("“%1” is not a setting of this game.").arg(excerpt(key)));
    }
}

QJsonValue Fields::lookUp(const char *key)
{
    m_asked.append(key);
    QJsonValue exact = m_object.value(QLatin1String(key));
    if (!exact.isUndefined())
        return exact;
    for (auto field = m_object.constBegin(); field != m_object.constEnd(); ++field) {
        if (field.key().compare(QLatin1String(key), Qt::CaseInsensitive) == 0)
            return field.value();
    }
    return exact;
}

void Fields::report(const QString &cause)
{
    if (m_error.isEmpty())
        m_error = cause;
}

void Fields::reportMissing(const char *key)
{
    report(FileText::tr("“%1” is missing.").arg(QLatin1String(key)));
}

} // namespace goodcard
