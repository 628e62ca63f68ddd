#include "ui/bestcard/DiscussionTimer.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>

namespace goodcard::bestcard {

DiscussionTimer::DiscussionTimer(Desk &desk, std::shared_ptr<Match> match)
    : m_desk(desk)
    , m_match(std::move(match))
    , m_left(makeHeading({}, Face::Display, 1.4))
    , m_more(new Button("timer", {}, Qt::Key_T))
    , m_stop(new Button("stopTimer", tr("stop"), Qt::Key_X))
    , m_tick(desk.clock())
{
    m_left->setObjectName("timeLeft");
    m_left->setWordWrap(false);
    m_more->makeRepeatable();
    setLayout(makeRow({m_left, m_more, m_stop}));
    connect(m_more, &Button::clicked, this, [this] {
        const QDateTime now = m_desk.clock().now();
        m_desk.check(
            m_match->submit(SetTimer{endsAt().isValid() ? std::max(now, endsAt()).addSecs(60) : now.addSecs(120)}));
    });
    connect(m_stop, &Button::clicked, this, [this] { m_desk.check(m_match->submit(SetTimer())); });
    connect(m_match.get(), &Match::publicViewChanged, this, &DiscussionTimer::refresh);
    connect(&m_tick, &Alarm::rang, this, &DiscussionTimer::refresh);
    connect(&desk.clock(), &Clock::jumped, this, &DiscussionTimer::refresh);
    refresh();
}

QDateTime DiscussionTimer::endsAt() const
{
    const std::optional<OpenRoundView> &round = std::get<PublicView>(m_match->publicView()).round;
    return round && !round->verdict ? round->timerEndsAt : QDateTime();
}

void DiscussionTimer::refresh()
{
    const QDateTime end = endsAt();
    const qint64 seconds = (m_desk.clock().now().msecsTo(end) + 999) / 1000;
    m_left->setText(seconds > 0 ? words::minutesAndSeconds(seconds) : tr("time. no rush."));
    m_left->setVisible(end.isValid());
    m_stop->setVisible(end.isValid());
    m_more->setLabel(end.isValid() ? tr("a minute more") : tr("two-minute timer"));
    m_tick.setFor(seconds > 0 ? end.addSecs(1 - seconds) : QDateTime());
}

} // namespace goodcard::bestcard
