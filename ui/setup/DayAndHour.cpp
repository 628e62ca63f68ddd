#include "ui/setup/DayAndHour.h"

#include "core/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QComboBox>

namespace goodcard {

DayAndHour::DayAndHour()
    : m_day(new QComboBox)
    , m_hour(new QComboBox)
{
    m_day->setObjectName("endDay");
    m_day->setAccessibleName(Text::tr("Last day"));
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        m_day->addItem(QLocale().standaloneDayName(day));
    m_day->setCurrentIndex(Qt::Sunday - 1);
    m_hour->setObjectName("endHour");
    m_hour->setAccessibleName(tr("Hour of the end"));
    for (int hour = 0; hour < 24; ++hour)
        m_hour->addItem(QLocale().toString(QTime(hour, 0), words::clockFormat()));
    m_hour->setCurrentIndex(18);
    setLayout(makeRow({m_day, m_hour}));
    for (const QComboBox *box : {m_day, m_hour})
        connect(box, &QComboBox::currentIndexChanged, this, &DayAndHour::changed);
}

QDateTime DayAndHour::nextAfter(const QDateTime &now) const
{
    const QDate today = now.toLocalTime().date();
    const QDate day = today.addDays(m_day->currentIndex() + 1 - today.dayOfWeek());
    const QTime hour(m_hour->currentIndex(), 0);
    return QDateTime(QDateTime(day, hour) > now ? day : day.addDays(7), hour).toUTC();
}

} // namespace goodcard
