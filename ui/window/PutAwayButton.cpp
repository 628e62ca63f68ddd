#include "ui/window/PutAwayButton.h"

#include "ui/common/PartyWords.h"

namespace goodcard {

namespace {

/// By its start and its deadline alone, since the time of its last note may be a secret.
bool isForgotten(const Listing &listing, const QDateTime &now)
{
    const int days = listing.game == GameKind::GoodBoy ? 7 : 1;
    return std::max(listing.playedAt, listing.deadline).addDays(days) < now;
}

} // namespace

PutAwayButton::PutAwayButton(Desk &desk, Library &library, const Clock &clock, QWidget *parent)
    : Button("putAway", {}, {}, parent)
    , m_library(library)
    , m_clock(clock)
{
    connect(&library, &Library::listChanged, this, &PutAwayButton::findForgotten);
    connect(&clock, &Clock::jumped, this, &PutAwayButton::findForgotten);
    connect(this, &Button::clicked, this, [this, &desk] {
        if (desk.check(m_library.setPutAway(QString(m_match), true)))
            desk.say(tr("The match is kept under Finished, with no winner. Open it there to play on."));
    });
    findForgotten();
}

void PutAwayButton::findForgotten()
{
    QList<Listing> running = m_library.archive().list(Archive::Running).value_or(QList<Listing>());
    running.removeIf([this](const Listing &listing) { return !isForgotten(listing, m_clock.now()); });
    setHidden(running.isEmpty());
    if (running.isEmpty())
        return;
    const QDate day = running.last().playedAt.toLocalTime().date();
    m_match = running.last().id;
    //: %1 is the day on which a match began that nobody has finished.
    setLabel(tr("Put away the match of %1").arg(words::days({day, day})));
}

} // namespace goodcard
