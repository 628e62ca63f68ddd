#include "ui/goodboy/ClockPanel.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

ClockPanel::ClockPanel(Table table)
    : m_table(std::move(table))
    , m_left(makeHeading({}, Face::Display, 1.6))
    , m_end(makeNote({}, "deadlineText"))
    , m_tick(m_table.desk.clock())
    , m_timeUp(m_table.isTimeUp())
{
    m_left->setObjectName("countdown");
    setLayout(makeColumn({m_left, m_end}));
    layout()->setSpacing(em(0.1));
    refresh();
    connect(&m_tick, &Alarm::rang, this, &ClockPanel::refresh);
    connect(&m_table.desk.clock(), &Clock::jumped, this, &ClockPanel::refresh);
    connect(m_table.match.get(), &Match::publicViewChanged, this, &ClockPanel::refresh);
}

void ClockPanel::refresh()
{
    const QDateTime now = m_table.now();
    const QDateTime endsAt = m_table.view().endsAt;
    const bool timeUp = endsAt.isValid() && now >= endsAt;
    m_left->setText(words::countdown(now, endsAt));
    const QPalette::ColorRole ink = timeUp ? QPalette::BrightText : QPalette::WindowText;
    if (m_left->foregroundRole() != ink) // Setting it always repaints.
        m_left->setForegroundRole(ink);
    if (endsAt.isValid())
        m_end->setText((timeUp ? tr("Time ran out on %1.") : tr("Ends on %1.")).arg(words::dateAndTime(endsAt)));
    else
        m_end->setText(tr("Play until one player is left, or finish when you like."));
    m_tick.setFor(words::nextCountdownChange(now, endsAt));
    if (std::exchange(m_timeUp, timeUp) != timeUp)
        emit timeUpChanged();
}

} // namespace goodcard::goodboy
