#include "ui/records/PeriodPicker.h"

#include "core/common/Text.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>

namespace goodcard {

PeriodPicker::PeriodPicker(QDate today, QWidget *parent)
    : QWidget(parent)
    , m_today(today)
    , m_choice(new QComboBox)
    , m_first(makeDate("firstDay", tr("First day"), today.addYears(-1)))
    , m_last(makeDate("lastDay", Text::tr("Last day"), today))
{
    m_choice->setObjectName("period");
    m_choice->addItems(
        {tr("All time"), tr("The last 30 days"), tr("This year"), tr("Last year"), tr("Between two dates")});
    auto *caption = new QLabel(tr("&When"));
    caption->setBuddy(m_choice);
    setLayout(makeRow({caption, m_choice, m_first, m_last}));
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_first->setVisible(choice == BetweenDates);
        m_last->setVisible(choice == BetweenDates);
        emit changed();
    });
}

QDateEdit *PeriodPicker::makeDate(const QString &name, const QString &spoken, QDate date)
{
    auto *edit = new QDateEdit(date);
    edit->setObjectName(name);
    edit->setAccessibleName(spoken);
    edit->setCalendarPopup(true);
    // With two digits, Qt would keep the year in one century.
    if (!edit->displayFormat().contains("yyyy"))
        edit->setDisplayFormat(edit->displayFormat().replace("yy", "yyyy"));
    edit->hide();
    connect(edit, &QDateEdit::dateChanged, this, &PeriodPicker::changed);
    return edit;
}

Period PeriodPicker::period() const
{
    const QDate newYear(m_today.year(), 1, 1);
    switch (Choice(m_choice->currentIndex())) {
    case AllTime: break;
    case LastThirtyDays: return {m_today.addDays(-29), m_today};
    case ThisYear: return {newYear, newYear.addYears(1).addDays(-1)};
    case LastYear: return {newYear.addYears(-1), newYear.addDays(-1)};
    case BetweenDates: return {std::min(m_first->date(), m_last->date()), std::max(m_first->date(), m_last->date())};
    }
    return {};
}

} // namespace goodcard
