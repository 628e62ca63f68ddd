#include "ui/common/Words.h"

#include "core/common/Text.h"
#include "ui/common/Languages.h"

#include <QLocale>

namespace goodcard::words {

namespace {

constexpr QChar leftToRightIsolate(0x2066);
constexpr QChar endOfIsolate(0x2069);

QString withSign(const QString &sign, int value)
{
    const QString text = sign + QString::number(std::abs(value));
    return QLocale().textDirection() == Qt::RightToLeft && !sign.isEmpty() ? leftToRightIsolate + text + endOfIsolate
                                                                           : text;
}

QString clockTime(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime().time(), clockFormat());
}

} // namespace

QString nameList(const QStringList &names)
{
    QStringList parts;
    for (const QString &name : names)
        parts.append(isolated(name));
    return QLocale().createSeparatedList(parts);
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

QString plainToolTip(const QString &text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString number(int value)
{
    return withSign(value < 0 ? QStringLiteral("−") : QString(), value);
}

QString signedNumber(int value)
{
    return value > 0 ? withSign("+", value) : number(value);
}

QString winners(const Standings &standings)
{
    const QStringList names = winnerNames(standings);
    if (names.isEmpty())
        return WindowText::tr("Nobody wins.");
    return (names.size() == 1 ? WindowText::tr("%1 wins!") : WindowText::tr("%1 share the win!")).arg(nameList(names));
}

QString duration(qint64 seconds)
{
    const int minutes = int(std::max<qint64>(seconds, 0) / 60);
    QStringList parts;
    if (const int days = minutes / 1440; days > 0)
        parts.append(WindowText::tr("%n day(s)", nullptr, days));
    if (const int hours = minutes / 60 % 24; hours > 0)
        parts.append(WindowText::tr("%n hour(s)", nullptr, hours));
    if (minutes % 60 > 0 || parts.isEmpty())
        parts.append(WindowText::tr("%n minute(s)", nullptr, minutes % 60));
    //: Stands between days, hours and minutes.
    return parts.join(WindowText::tr(", ", "in a duration"));
}

QString minutesAndSeconds(qint64 seconds)
{
    const qint64 left = std::max<qint64>(seconds, 0);
    return QStringLiteral("%1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar('0'));
}

QString clockFormat()
{
    const QLocale region = regionFor("LC_TIME");
    // Some locales have seconds in their short format.
    return (region.language() == QLocale::C ? QLocale() : region).timeFormat(QLocale::ShortFormat).remove(":ss");
}

QString dateAndTime(const QDateTime &time)
{
    //: A date format of Qt: weekday, day, month, year.
    const QString date = QLocale().toString(time.toLocalTime().date(), Text::tr("ddd d MMM yyyy"));
    //: A date or a weekday, then a time of day.
    return WindowText::tr("%1, %2").arg(date, clockTime(time));
}

QString dayAndTime(const QDateTime &time)
{
    const QString day = QLocale().dayName(time.toLocalTime().date().dayOfWeek(), QLocale::ShortFormat);
    return WindowText::tr("%1, %2").arg(day, clockTime(time));
}

} // namespace goodcard::words
