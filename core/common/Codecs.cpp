#include "core/common/Codecs.h"

#include "core/common/Text.h"

#include <array>
#include <cstdio>

namespace goodcard {

QString excerpt(const QString &text)
{
    return text.left(40).simplified();
}

QString isoTime(const QDateTime &time)
{
    if (!time.isValid())
        return {};
    // Every move of a replay comes through here, and QDateTime::toString would be its dearest step.
    const QDateTime utc = time.toUTC();
    const QDate day = utc.date();
    const QTime clock = utc.time();
    std::array<char, 96> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02dT%02d:%02d:%02d.%03d", day.year(), day.month(), day.day(),
                  clock.hour(), clock.minute(), clock.second(), clock.msec());
    return QString::fromLatin1(text.data()).chopped(clock.msec() == 0 ? 4 : 0) + 'Z';
}

namespace codec {

namespace {

tl::unexpected<QString> quotedNumber(QLatin1String key)
{
    return failure(FileText::tr("“%1” takes a number, without quotes.").arg(key));
}

} // namespace

QString notAList(QLatin1String key)
{
    return FileText::tr("“%1” must be a list.").arg(key);
}

QString notAnObject(QLatin1String key)
{
    return FileText::tr("“%1” must be an object.").arg(key);
}

Result<int> Number::read(const QJsonValue &json, QLatin1String key) const
{
    if (json.isString())
        return quotedNumber(key);
    const int value = json.toInt(min - 1);
    if (value < min || value > max)
        return failure(FileText::tr("“%1” takes a whole number from %2 to %3.").arg(key).arg(min).arg(max));
    return value;
}

Result<Seat> SeatNumber::read(const QJsonValue &json, QLatin1String key)
{
    if (json.toString().toInt() != 0)
        return quotedNumber(key);
    if (json.toInt() < 1)
        return failure(FileText::tr("“%1” takes a seat number, counted from 1.").arg(key));
    return json.toInt() - 1;
}

Result<bool> Flag::read(const QJsonValue &json, QLatin1String key)
{
    if (!json.isBool())
        return failure(FileText::tr("“%1” takes true or false.").arg(key));
    return json.toBool();
}

Result<QString> String::read(const QJsonValue &json, QLatin1String key)
{
    if (!json.isString())
        return failure(FileText::tr("“%1” takes text in quotes.").arg(key));
    return json.toString().trimmed();
}

Result<QDateTime> Time::read(const QJsonValue &json, QLatin1String key)
{
    const QDateTime time = QDateTime::fromString(json.toString().trimmed().toUpper(), Qt::ISODateWithMs);
    QDateTime utc = time.toUTC();
    // Without a zone the same file would score differently in another country.
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime || utc.date().year() < 1 || utc.date().year() > 9999)
        return failure(FileText::tr("“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.").arg(key));
    return utc;
}

Result<int> readWord(std::span<const char *const> words, const QJsonValue &json, QLatin1String key)
{
    const QString given = json.toString().trimmed();
    for (size_t index = 0; index < words.size(); ++index) {
        if (given.compare(QLatin1String(words[index]), Qt::CaseInsensitive) == 0)
            return int(index);
    }
    const QStringList known(words.begin(), words.end());
    return failure(FileText::tr("“%1” takes one of these words: %2.").arg(key, known.join(", ")));
}

} // namespace codec
} // namespace goodcard
