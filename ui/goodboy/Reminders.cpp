#include "core/common/Alarm.h"
#include "ui/common/Words.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/platform/Desktop.h"

#include <array>

namespace goodcard::goodboy {

/// Goes by the archive's list and notes alone, so it replays no match and can know no secret.
class Reminders : public QObject {
    Q_OBJECT
public:
    Reminders(Desk &desk, Library &library, const Clock &clock)
        : QObject(&desk)
        , m_desk(desk)
        , m_archive(library.archive())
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

private:
    static constexpr std::array<qint64, 3> secondsBeforeEnd{3600, 600, 0};
    static constexpr auto key = "reminded"; // "deadline:reminder:when it rang"

    void check()
    {
        QList<Listing> timed = m_archive.list(Archive::Running).value_or(QList<Listing>());
        timed.removeIf(
            [](const Listing &match) { return match.game != GameKind::GoodBoy || !match.deadline.isValid(); });
        const QDateTime now = m_clock.now();
        QDateTime next;
        QStringList messages;
        for (const Listing &match : std::as_const(timed)) {
            forgetIfStillToCome(match, now);
            QDateTime due; // Of several that were slept through, only the latest rings.
            for (const qint64 seconds : secondsBeforeEnd) {
                const QDateTime at = match.deadline.addSecs(-seconds);
                if (at > now)
                    next = next.isValid() ? std::min(next, at) : at;
                else if (seconds == 0 || at > match.playedAt)
                    due = at;
            }
            if (due.isValid() && claim(match, due)) {
                messages.append(wording(match, now, timed.size() > 1));
                desktop::notify(gameTitle(match.game), messages.last());
            }
        }
        m_alarm.setFor(next);
        if (!messages.isEmpty())
            m_desk.say(messages.mid(0, 3).join('\n'));
    }

    QByteArrayList givenFor(const Listing &match)
    {
        return m_archive.notes(match.id).value_or(QHash<QString, QByteArray>()).value(key).split(':');
    }

    /// A clock that was ahead has used up no reminder. Only a warning that rang on time is not given again within
    /// the hour.
    void forgetIfStillToCome(const Listing &match, const QDateTime &now)
    {
        const QByteArrayList given = givenFor(match);
        const qint64 due = given.value(1).toLongLong();
        const bool warnedOnTime = due < given.value(0).toLongLong() && given.value(2).toLongLong() - due < 60;
        if (due - now.toSecsSinceEpoch() > (warnedOnTime ? 3600 : 60))
            std::ignore = m_archive.setNote(match.id, key, {});
    }

    /// False if this reminder, or a later one for the same deadline, has been given.
    bool claim(const Listing &match, const QDateTime &due)
    {
        const QByteArrayList given = givenFor(match);
        const QByteArray deadline = QByteArray::number(match.deadline.toSecsSinceEpoch());
        if (given.value(0) == deadline && given.value(1).toLongLong() >= due.toSecsSinceEpoch())
            return false;
        // With a full disk, ringing twice is better than not at all.
        const QByteArrayList note{deadline, QByteArray::number(due.toSecsSinceEpoch()),
                                  QByteArray::number(m_clock.now().toSecsSinceEpoch())};
        std::ignore = m_archive.setNote(match.id, key, note.join(':'));
        return true;
    }

    static QString wording(const Listing &match, const QDateTime &now, bool oneOfSeveral)
    {
        const qint64 minutesLeft = (now.msecsTo(match.deadline) + 59'999) / 60'000;
        const QString text = now < match.deadline
            ? tr("Good Boy! ends in %1.").arg(words::duration(minutesLeft * 60))
            : tr("Time ran out for Good Boy! on %1.").arg(words::dateAndTime(match.deadline));
        //: %1 is a reminder, %2 the names of some players.
        return oneOfSeveral
            ? tr("%1 This is the match with %2.").arg(text, words::nameList(labelsFor(match.players).mid(0, 4)))
            : text;
    }

    Desk &m_desk;
    Archive &m_archive;
    const Clock &m_clock;
    Alarm m_alarm;
};

} // namespace goodcard::goodboy

void goodcard::installReminders(Desk &desk, Library &library, const Clock &clock)
{
    new goodboy::Reminders(desk, library, clock);
}

#include "Reminders.moc"
