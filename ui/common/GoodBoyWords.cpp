#include "ui/common/GoodBoyWords.h"

#include "core/common/Text.h"

namespace goodcard::words {

namespace {

constexpr qint64 secondMs = 1000;
constexpr qint64 minuteMs = 60 * secondMs;

qint64 countdownUnit(qint64 leftMs)
{
    return leftMs > 10 * minuteMs ? minuteMs : secondMs;
}

/// Rounded up, so that the clock shows zero only when time is up.
qint64 shownMs(qint64 leftMs)
{
    const qint64 unit = countdownUnit(leftMs);
    return (leftMs + unit - 1) / unit * unit;
}

} // namespace

QString wayToPlay(const goodboy::Rules &rules)
{
    if (rules.secret)
        return Text::tr("Secret card");
    return rules.paper ? Text::tr("Paper card") : Text::tr("Open scoreboard");
}

QString marks(int count)
{
    return Text::tr("%n X(’s)", nullptr, count);
}

QString event(const goodboy::Event &event, const QStringList &names)
{
    using goodboy::Event;
    using goodboy::Fact;
    const QString author = isolated(names.value(event.fact.author));
    const QString other = isolated(names.value(event.fact.other));
    const bool counted = event.effect != Event::NoEffect && event.effect != Event::TooLate;
    switch (event.fact.kind) {
    case Fact::Catch:
        if (event.effect == Event::PutOut)
            return Text::tr("%1 caught %2, who is out.").arg(author, other);
        return (counted ? Text::tr("%1 caught %2.") : Text::tr("%1 caught %2, to no effect.")).arg(author, other);
    case Fact::Challenge:
        return (counted ? Text::tr("%2 found the card on %1.") : Text::tr("%2 found the card on %1, to no effect."))
            .arg(author, other);
    case Fact::HandOver: return Text::tr("The host gave the card to %1.").arg(other);
    case Fact::Adjustment:
        return Text::tr("The host changed the X’s of %1 by %2.").arg(author, signedNumber(event.fact.amount));
    case Fact::Joined: return Text::tr("%1 joined.").arg(author);
    case Fact::Left: return Text::tr("%1 left.").arg(author);
    }
    return {};
}

QString trick(const goodboy::Details &details)
{
    const QString command = isolated(details.command.simplified());
    const QString quote = isolated(details.quote.simplified());
    if (details.quote.isEmpty())
        return details.command.isEmpty() ? QString() : command;
    //: %1 is a command such as "Fetch", and %2 the words that hid it.
    return details.command.isEmpty() ? Text::tr("“%1”").arg(quote) : Text::tr("%1: “%2”").arg(command, quote);
}

QString storyLine(const goodboy::Event &event, const QStringList &names)
{
    const QString sentence = words::event(event, names);
    //: %1 is a sentence such as "Ana caught Ben." By the earlier entries, Ana did not have the card.
    const QString placed = event.gap ? Text::tr("After a gap: %1").arg(sentence) : sentence;
    //: %1 is a sentence such as "Ana caught Ben.", which Ben denies.
    return event.fact.disputed ? Text::tr("Disputed: %1").arg(placed) : placed;
}

QString dispute(const goodboy::Fact &entry, const QStringList &names)
{
    //: %2 is a sentence such as "Ana caught Ben."
    return Text::tr("%1 says that this did not happen: %2")
        .arg(isolated(names.value(entry.other)), event({entry}, names));
}

QStringList honours(const goodboy::FinalView &view)
{
    const QStringList &names = view.table.names;
    QStringList lines;
    if (view.longestHold && view.longestHold->seconds >= 60) {
        lines.append(Text::tr("Longest hold on the card: %1, for %2.")
                         .arg(isolated(names.value(view.longestHold->seat)), duration(view.longestHold->seconds)));
    }
    if (!view.bestHandlers.isEmpty() && view.table.card) {
        QStringList best;
        for (const Seat seat : view.bestHandlers)
            best.append(names.value(seat));
        const int catches = view.table.card->catches.value(view.bestHandlers.first());
        lines.append(Text::tr("Best Handler: %1, with %n catch(es).", nullptr, catches).arg(nameList(best)));
    }
    return lines;
}

QString countdown(const QDateTime &now, const QDateTime &endsAt)
{
    if (!endsAt.isValid())
        return Text::tr("No time limit");
    const qint64 left = now.msecsTo(endsAt);
    if (left <= 0)
        return Text::tr("Time’s up!");
    const qint64 seconds = shownMs(left) / secondMs;
    return countdownUnit(left) == minuteMs ? duration(seconds) : minutesAndSeconds(seconds);
}

QDateTime nextCountdownChange(const QDateTime &now, const QDateTime &endsAt)
{
    const qint64 left = now.msecsTo(endsAt);
    return left > 0 ? endsAt.addMSecs(countdownUnit(left) - shownMs(left)) : QDateTime();
}

} // namespace goodcard::words
