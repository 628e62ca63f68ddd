#include "core/table/Reminders.h"

namespace goodcard {

namespace {

constexpr std::array<qint64, 3> secondsBeforeEnd{3600, 600, 0};

/// A reminder that rang while the clock was ahead is due again once the clock has been set right. One that rang on time
/// is not repeated for a clock that goes back by less than an hour.
bool isStillToCome(const Reminded &given, const QDateTime &now)
{
    const bool warnedOnTime = given.due < given.deadline && given.due.secsTo(given.rangAt) < 60;
    return now.secsTo(given.due) > (warnedOnTime ? 3600 : 60);
}

} // namespace

Reminders::Reminders(Library &library, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_clock(clock)
    , m_alarm(clock)
{
    // In a later turn of the event loop: after the first paint, and after the change of page that clears messages.
    const auto checkSoon = [this] { m_alarm.setIn({}); };
    connect(&m_alarm, &Alarm::rang, this, &Reminders::check);
    connect(&library, &Library::listChanged, this, checkSoon);
    connect(&clock, &Clock::jumped, this, checkSoon);
    checkSoon();
}

void Reminders::check()
{
    QList<Listing> timed = m_library.archive().list(Archive::Running).value_or(QList<Listing>());
    timed.removeIf([](const Listing &match) { return match.game != GameKind::GoodBoy || !match.deadline.isValid(); });

    const QDateTime now = m_clock.now();
    QDateTime next;
    QList<Listing> ringing;
    for (const Listing &match : std::as_const(timed)) {
        QDateTime latestDue; // Of several that were slept through, only the latest rings.
        for (const qint64 seconds : secondsBeforeEnd) {
            const QDateTime at = match.deadline.addSecs(-seconds);
            if (at > now)
                next = next.isValid() ? std::min(next, at) : at;
            else if (seconds == 0 || at > match.playedAt)
                latestDue = at;
        }

        Reminded given = latestOf(match);
        if (isStillToCome(given, now)) {
            given = {};
            store(match, {});
        }
        // Archive version 1 has these times in whole seconds.
        const bool hasRung =
            given.deadline.isValid() && given.deadline.secsTo(match.deadline) == 0 && given.due.secsTo(latestDue) <= 0;
        if (latestDue.isValid() && !hasRung) {
            store(match, Reminded{match.deadline, latestDue, now});
            ringing.append(match);
        }
    }

    m_alarm.setFor(next);
    if (!ringing.isEmpty())
        emit due(ringing, timed.size() > 1);
}

Reminded Reminders::latestOf(const Listing &match)
{
    return Annex::from(m_library.archive().annex(match.id).value_or(AnnexRows())).reminded.value_or(Reminded());
}

void Reminders::store(const Listing &match, const std::optional<Reminded> &reminded)
{
    // With a full disk, ringing twice is better than not at all.
    std::ignore = m_library.open(match.id).and_then([&](const std::shared_ptr<Match> &open) {
        return open->changeAnnex([&](Annex &annex) { annex.reminded = reminded; });
    });
}

} // namespace goodcard
