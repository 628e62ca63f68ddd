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
        entries.append(QJsonObject{{"entry", fact.entry},
                                   {"type", fact.kind == goodboy::Fact::Catch ? "catch" : "challenge"},
                                   {"other", fact.other + 1},
                                   {"when", fact.at.toMSecsSinceEpoch()}});
    }
    return entries;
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

QJsonObject playScreen(const goodboy::SeatView &view)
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
    screen.insert("page",
                  QJsonObject{{"status", ownStatus(view)},
                              {"handler", view.handler},
                              {"marksToLose", table.rules.marksToLose},
                              {"card", cardRows(view)},
                              {"others", otherPlayers(view)},
                              {"entries", ownEntries(view)}});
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
