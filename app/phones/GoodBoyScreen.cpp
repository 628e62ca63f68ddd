#include "app/phones/PhoneViews.h"
#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

constexpr qsizetype latestEvents = 3;

QJsonArray cardRows(const goodboy::SeatView &view)
{
    const std::optional<goodboy::CardView> &open = view.table.card;
    QJsonArray rows;
    for (const Seat seat : seatsOf(view.table.seated)) {
        const std::optional<int> marks = view.card.value(seat);
        QString note;
        if (marks >= view.table.rules.marksToLose)
            note = Text::tr("Out");
        else if (open && open->handler == seat)
            note = Text::tr("Dog Handler");
        rows.append(QJsonObject{{"name", view.table.names[seat]},
                                {"mine", seat == view.seat},
                                {"marks", marks ? QJsonValue(*marks) : QJsonValue()},
                                //: Read out for a row of the card that this player may not see.
                                {"label", marks ? words::marks(*marks) : Text::tr("Hidden")},
                                {"note", note}});
    }
    return rows;
}

QJsonArray ownEntries(const goodboy::SeatView &view)
{
    QJsonArray entries;
    for (const goodboy::Fact &fact : view.entries) {
        const QDateTime when = view.table.rules.followCard ? fact.details.happenedAt : fact.at;
        QJsonObject entry{
            {"entry", fact.entry},        {"type", fact.kind == goodboy::Fact::Catch ? "catch" : "challenge"},
            {"other", fact.other + 1},    {"when", (when.isValid() ? when : fact.at).toMSecsSinceEpoch()},
            {"timed", when.isValid()},    {"command", fact.details.command},
            {"quote", fact.details.quote}};
        if (fact.disputed)
            entry.insert(
                "disputed",
                Text::tr("%1 says that this did not happen.").arg(isolated(view.table.names.value(fact.other))));
        entries.append(entry);
    }
    return entries;
}

QJsonArray mentions(const goodboy::SeatView &view)
{
    QJsonArray lines;
    for (const goodboy::Mention &mention : view.mentions) {
        const QString text = mention.kind == goodboy::EntryKind::Catch ? Text::tr("%1 caught you.")
                                                                       : Text::tr("You found the coin on %1.");
        lines.append(QJsonObject{{"author", mention.author + 1},
                                 {"entry", mention.number},
                                 {"text", text.arg(isolated(view.table.names.value(mention.author)))},
                                 {"trick", words::trick(mention.details)},
                                 {"disputed", mention.disputed}});
    }
    return lines;
}

QJsonObject briefing(const goodboy::SeatView &view)
{
    return {{"text",
             view.firstHandler ? Text::tr("You are the first Handler. Who has the coin?")
                               : Text::tr("You are not the first Handler. Who has the coin?")},
            {"mine", view.firstHandler}};
}

/// Also those who have left, since entries come late.
QJsonArray otherPlayers(const goodboy::SeatView &view)
{
    QJsonArray others;
    for (Seat seat = 0; seat < view.table.names.size(); ++seat) {
        if (seat != view.seat)
            others.append(QJsonObject{{"seat", seat + 1}, {"name", view.table.names[seat]}});
    }
    return others;
}

QString ownStatus(const goodboy::SeatView &view)
{
    if (view.lastOneIn)
        return Text::tr("You are the last one in. Ask for the result.");
    if (view.out)
        return Text::tr("You are out. Play along as cover.");
    return view.handler ? Text::tr("You have the card.") : Text::tr("You do not have the card.");
}

QJsonArray tableNews(const goodboy::PublicView &table)
{
    QJsonArray news;
    const QList<goodboy::Event> events = table.card ? table.card->events : QList<goodboy::Event>();
    for (const goodboy::Event &event : events.last(std::min(events.size(), latestEvents)))
        news.prepend(words::event(event, table.names));
    for (const goodboy::PinResetNotice &reset : table.pinResets) {
        const QStringList witnesses{table.names.value(reset.witnesses.value(0)),
                                    table.names.value(reset.witnesses.value(1))};
        news.prepend(Text::tr("%1 reset the seat of %2.")
                         .arg(words::nameList(witnesses), words::isolated(table.names.value(reset.seat))));
    }
    return news;
}

} // namespace

QJsonObject playScreen(const goodboy::SeatView &view, bool briefed)
{
    const goodboy::PublicView &table = view.table;
    QJsonObject screen{{"screen", "good-boy"},
                       {"way", words::wayToPlay(table.rules)},
                       {"secret", table.rules.secret},
                       {"commands", QJsonArray::fromStringList(table.commands)},
                       {"news", tableNews(table)}};
    if (table.startsAt.isValid())
        screen.insert("startsAt", table.startsAt.toMSecsSinceEpoch());
    if (table.endsAt.isValid())
        screen.insert("endsAt", table.endsAt.toMSecsSinceEpoch());
    if (table.rules.paper) {
        screen.insert("note", Text::tr("The X’s are on the paper card."));
        return screen;
    }
    QJsonObject page{
        {"status", ownStatus(view)}, {"handler", view.handler},      {"marksToLose", table.rules.marksToLose},
        {"card", cardRows(view)},    {"others", otherPlayers(view)}, {"entries", ownEntries(view)}};
    if (table.rules.secret)
        page.insert("mentions", mentions(view));
    if (view.out || view.lastOneIn)
        page.insert("news", ownStatus(view));
    if (table.rules.followCard && !briefed)
        page.insert("briefing", briefing(view));
    screen.insert("page", page);
    return screen;
}

QJsonObject resultScreen(const goodboy::FinalView &view, Seat seat)
{
    const Standings standings = byRank(view.table.card->standings);
    QJsonArray rows;
    for (const Standing &standing : standings) {
        rows.append(QJsonObject{{"name", standing.name},
                                {"score", words::marks(standing.score)},
                                {"mine", standing.seat == seat},
                                {"winner", standing.winner}});
    }
    return {{"screen", "result"},
            {"drawing", art::dog(art::Mood::Winner)},
            {"heading", words::winners(standings)},
            {"notes", QJsonArray::fromStringList(words::honours(view))},
            {"next", Text::tr("Keep this page open. It follows you into the next match.")},
            {"scores", rows}};
}

QJsonObject suspenseScreen()
{
    return {{"screen", "result"},
            {"drawing", art::dog(art::Mood::Sly)},
            {"heading", Text::tr("Eyes on the big screen!")},
            {"notes", QJsonArray()},
            {"scores", QJsonArray()}};
}

} // namespace goodcard::phones
