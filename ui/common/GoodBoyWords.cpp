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
    //: A way to play Good Boy!
    return rules.hidesCard() ? GoodBoyText::tr("Secret") : GoodBoyText::tr("Open scoreboard");
}

QString marks(int count)
{
    return GoodBoyText::tr("%n X(’s)", nullptr, count);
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
        if (event.fact.author == goodboy::nobody)
            return (event.effect == Event::PutOut ? GoodBoyText::tr("%1 was caught, and is out.")
                                                  : GoodBoyText::tr("%1 was caught."))
                .arg(other);
        if (event.effect == Event::PutOut)
            return GoodBoyText::tr("%1 caught %2, who is out.").arg(author, other);
        return (counted ? GoodBoyText::tr("%1 caught %2.") : GoodBoyText::tr("%1 caught %2, to no effect."))
            .arg(author, other);
    case Fact::Challenge:
        return (counted ? GoodBoyText::tr("%2 found the card on %1.")
                        : GoodBoyText::tr("%2 found the card on %1, to no effect."))
            .arg(author, other);
    case Fact::HandOver: return GoodBoyText::tr("The host gave the card to %1.").arg(other);
    case Fact::Adjustment:
        return GoodBoyText::tr("The host changed the X’s of %1 by %2.").arg(author, signedNumber(event.fact.amount));
    case Fact::Joined: return GoodBoyText::tr("%1 joined.").arg(author);
    case Fact::Returned: return GoodBoyText::tr("%1 came back.").arg(author);
    case Fact::Left:
        if (event.effect == Event::CardMoved)
            return GoodBoyText::tr("%1 left, and passed the card to %2.")
                .arg(author, isolated(names.value(event.handlerAfter)));
        return GoodBoyText::tr("%1 left.").arg(author);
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
    return details.command.isEmpty() ? Text::tr("“%1”").arg(quote) : GoodBoyText::tr("%1: “%2”").arg(command, quote);
}

QString storyLine(const goodboy::Event &event, const QStringList &names)
{
    return QStringList{words::event(event, names), trick(event.fact.details)}.join(' ').trimmed();
}

Question question(const Telling &telling, const QStringList &names)
{
    const QString subject = isolated(names.value(telling.subject));
    const QString note = telling.note ? storyLine({*telling.note}, names) : QString();
    switch (telling.question) {
    case Telling::Gather:
        return {GoodBoyText::tr("The game is over. Gather round!"),
                GoodBoyText::tr("Bring the card, and keep your number to yourself. We follow it from the start.")};
    case Telling::WhatHappened: {
        if (telling.asksRoom)
            return {GoodBoyText::tr("Who got the card after %1?").arg(subject),
                    GoodBoyText::tr("Everyone: were you caught, or did you find it?")};
        const QString headline = GoodBoyText::tr("%1 had the card. What happened?").arg(subject);
        //: %1 is a sentence such as "Ana caught Ben."
        return {headline,
                telling.note ? GoodBoyText::tr("A note says: %1").arg(note)
                             : GoodBoyText::tr("Whom did you catch, %1?").arg(subject)};
    }
    case Telling::WhoFoundIt:
        return {GoodBoyText::tr("Who found the card on %1?").arg(subject), GoodBoyText::tr("Nobody gets an X.")};
    case Telling::WhoHadIt:
        return {GoodBoyText::tr("Who had the card next?"), GoodBoyText::tr("The story goes on with them.")};
    case Telling::DidItHappen: {
        const auto isAlike = [&](const goodboy::Event &step) {
            const goodboy::Fact &told = step.fact;
            return told.kind == telling.note->kind && told.author == telling.note->author
                && told.other == telling.note->other;
        };
        return {GoodBoyText::tr("A note says: %1").arg(note),
                std::ranges::any_of(telling.card.events, isAlike)
                    ? GoodBoyText::tr("We have heard one like it. Did it happen once more?")
                    : GoodBoyText::tr("We have not heard that yet. Did it happen?")};
    }
    case Telling::AreNumbersRight:
        return {GoodBoyText::tr("Is your number right?"),
                GoodBoyText::tr("And did you make a catch that we have not heard?")};
    case Telling::WhoCaught:
        return {GoodBoyText::tr("Who caught %1?").arg(subject),
                GoodBoyText::tr("The X counts even if nobody remembers.")};
    case Telling::Story:
        if (telling.card.events.isEmpty())
            return {GoodBoyText::tr("%1 had the card first.").arg(subject), {}};
        return {event(telling.card.events.last(), names), trick(telling.card.events.last().fact.details)};
    case Telling::StoryEnd: break;
    }
    return {Text::tr("Where the card went"), {}};
}

Question tie(const goodboy::PublicView &view)
{
    const Standings ranked = byRank(view.card->standings);
    QStringList level;
    for (const Standing &standing : ranked) {
        if (!standing.left && standing.score == ranked.first().score)
            level.append(standing.name);
    }
    constexpr int mostNames = 4;
    return {level.size() > mostNames
                ? GoodBoyText::tr("%n player(s) are level on fewest X’s!", nullptr, int(level.size()))
                : GoodBoyText::tr("%1 are level on fewest X’s!").arg(nameList(level)),
            GoodBoyText::tr("Do they share the win, or does most catches settle it?")};
}

QDateTime endOfStart(const goodboy::PublicView &view)
{
    return view.startsAt.addMSecs(10 * minuteMs);
}

std::optional<Seat> starter(const goodboy::PublicView &view, const QDateTime &now)
{
    return now < endOfStart(view) ? view.firstHandler : std::nullopt;
}

QStringList honours(const goodboy::FinalView &view)
{
    const QStringList &names = view.table.names;
    QStringList lines;
    if (view.longestHold && view.longestHold->seconds >= 60) {
        lines.append(GoodBoyText::tr("Longest hold on the card: %1, for %2.")
                         .arg(isolated(names.value(view.longestHold->seat)), duration(view.longestHold->seconds)));
    }
    if (!view.bestHandlers.isEmpty() && view.table.card) {
        QStringList best;
        for (const Seat seat : view.bestHandlers)
            best.append(names.value(seat));
        const int catches = view.table.card->catches.value(view.bestHandlers.first());
        lines.append(GoodBoyText::tr("Best Handler: %1, with %n catch(es).", nullptr, catches).arg(nameList(best)));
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
