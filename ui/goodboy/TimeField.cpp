#include "ui/goodboy/TimeField.h"

namespace goodcard::goodboy {

TimeField::TimeField(const QDateTime &instant, QDateTime start)
    : m_start(std::move(start))
{
    //: A date format of Qt: day, month, year.
    setDisplayFormat(tr("d MMM yyyy") + "  " + QLocale().timeFormat(QLocale::ShortFormat).remove(":ss"));
    setInstant(instant);
    setCurrentSection(HourSection);
}

QDateTime TimeField::instant() const
{
    if (text() == m_givenText)
        return m_given;
    const QDateTime typed = QDateTime(date(), QTime(time().hour(), time().minute())).toUTC();
    return typed < m_start && m_start < typed.addSecs(60) ? m_start : typed;
}

void TimeField::setInstant(const QDateTime &instant)
{
    setDateTime(instant.toLocalTime());
    m_given = instant;
    m_givenText = text();
}

} // namespace goodcard::goodboy
