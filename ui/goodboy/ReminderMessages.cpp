#include "core/common/Text.h"
#include "core/table/Reminders.h"
#include "ui/common/Words.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/platform/Desktop.h"

namespace goodcard {

namespace {

QString reminderOf(const Listing &match, const QDateTime &now, bool amongOthers)
{
    const qint64 minutesLeft = (now.msecsTo(match.deadline) + 59'999) / 60'000;
    QString text = now < match.deadline
        ? GoodBoyText::tr("Good Boy! ends in %1.").arg(words::duration(minutesLeft * 60))
        : GoodBoyText::tr("Time ran out for Good Boy! on %1.").arg(words::dateAndTime(match.deadline));
    if (!amongOthers)
        return text;
    //: %1 is a reminder, %2 the names of some players.
    return GoodBoyText::tr("%1 This is the match with %2.")
        .arg(text, words::nameList(labelsFor(match.players).mid(0, 4)));
}

} // namespace

void installReminders(Desk &desk, Library &library, const Clock &clock)
{
    const auto say = [&desk, &clock](const QList<Listing> &matches, bool amongOthers) {
        QStringList messages;
        for (const Listing &match : matches) {
            messages.append(reminderOf(match, clock.now(), amongOthers));
            desktop::notify(gameTitle(match.game), messages.last());
        }
        desk.say(messages.mid(0, 3).join('\n'));
    };
    QObject::connect(new Reminders(library, clock, &desk), &Reminders::due, &desk, say);
}

} // namespace goodcard
