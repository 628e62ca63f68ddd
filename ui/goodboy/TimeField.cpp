#include "ui/goodboy/TimeField.h"

#include <QFocusEvent>

namespace goodcard::goodboy {

TimeField::TimeField(const QDateTime &instant, QDateTime start)
    : m_start(std::move(start))
{
    //: A date format of Qt: day, month, year.
    setDisplayFormat(tr("d MMM yyyy") + "  " + QLocale().timeFormat(QLocale::ShortFormat).remove(":ss"));
    setInstant(instant);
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

void TimeField::focusInEvent(QFocusEvent *event)
{
    QDateTimeEdit::focusInEvent(event);
    // The date is usually right already.
    if (event->reason() != Qt::MouseFocusReason)
        setSelectedSection(HourSection);
}

} // namespace goodcard::goodboy
