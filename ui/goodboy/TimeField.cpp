#include "ui/goodboy/TimeField.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

#include <QFocusEvent>
#include <QTimeZone>

namespace goodcard::goodboy {

namespace {

/// What a clock on the wall reads, as a time that has no daylight saving.
QDateTime onTheWall(QDate date, QTime time)
{
    return {date, QTime(time.hour(), time.minute()), QTimeZone::utc()};
}

QDateTime onTheWall(const QDateTime &instant)
{
    return onTheWall(instant.toLocalTime().date(), instant.toLocalTime().time());
}

/// A reading that daylight saving skips is taken as by a clock that nobody has put forward yet.
QDateTime instantOf(const QDateTime &wall)
{
    const QDateTime local(wall.date(), wall.time());
    if (local.isValid() && onTheWall(local) == wall)
        return local.toUTC();
    return wall.addSecs(-wall.addDays(-1).toLocalTime().offsetFromUtc()).toUTC();
}

} // namespace

TimeField::TimeField(const QDateTime &instant)
{
    // In local time, the field would change a skipped hour while it is being typed.
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    setTimeZone(QTimeZone::utc());
#else
    setTimeSpec(Qt::UTC);
#endif
    //: A date format of Qt: day, month, year.
    setDisplayFormat(Text::tr("d MMM yyyy") + "  " + words::clockFormat());
    setInstant(instant);
}

QDateTime TimeField::instant() const
{
    if (text() == m_givenText)
        return m_given;
    return instantOf(onTheWall(date(), time()));
}

QString TimeField::remark() const
{
    const QDateTime typed = onTheWall(date(), time());
    if (onTheWall(instantOf(typed)) == typed)
        return {};
    return tr("The clocks go forward that night and skip this time, so it will be %1.")
        .arg(words::dateAndTime(instant()));
}

void TimeField::setInstant(const QDateTime &instant)
{
    setDateTime(onTheWall(instant));
    m_given = instant;
    m_givenText = text();
}

void TimeField::focusInEvent(QFocusEvent *event)
{
    QDateTimeEdit::focusInEvent(event);
    // The date is usually right already.
    if (event->reason() != Qt::MouseFocusReason)
        setSelectedSection(HourSection);
}

} // namespace goodcard::goodboy
