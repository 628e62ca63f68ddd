#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/phones/PhoneViews.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

constexpr qsizetype latestEvents = 3;
/// Of the card's whole way, so that a view stays small.
constexpr qsizetype longestWay = 100;

QJsonObject cardSheet(const goodboy::CardView &card, const goodboy::PublicView &table, std::optional<Seat> own)
{
    QJsonArray rows;
    for (const Standing &standing : card.standings) {
        QString note;
        if (standing.left)
            note = PhoneText::tr("Has left");
        else if (standing.out)
            note = PhoneText::tr("Out");
        else if (card.handler == standing.seat)
            note = PhoneText::tr("Dog Handler");
        rows.append(QJsonObject{{"name", table.names.value(standing.seat)},
                                {"mine", own == standing.seat},
                                {"marks", standing.score},
                                {"label", words::marks(standing.score)},
                                {"note", note}});
    }
    return {{"rows", rows}, {"marksToLose", table.rules.marksToLose}};
}

/// Only for the player to whom the notes lead.
goodboy::CardView cardAsNoted(const goodboy::SeatView &view)
{
    goodboy::CardView card;
    for (const Seat seat : seatsOf(view.table.seated)) {
        const int marks = view.card.value(seat).value_or(0);
        card.standings.append({.seat = seat, .score = marks, .out = marks >= view.table.rules.marksToLose});
    }
    return card;
}

QJsonArray ownNotes(const goodboy::SeatView &view)
{
    QJsonArray notes;
    for (const goodboy::Fact &fact : view.entries) {
        notes.append(QJsonObject{{"entry", fact.entry},
                                 {"type", fact.kind == goodboy::Fact::Catch ? "catch" : "challenge"},
                                 {"other", fact.other + 1},
                                 {"when", fact.at.toMSecsSinceEpoch()},
                                 {"quote", fact.details.quote}});
    }
    return notes;
}

/// Also those who have left, since notes come late.
QJsonArray otherPlayers(const goodboy::SeatView &view)
{
    QJsonArray others;
    for (Seat seat = 0; seat < view.table.names.size(); ++seat) {
        if (seat != view.seat)
            others.append(QJsonObject{{"seat", seat + 1}, {"name", view.table.names[seat]}});
    }
    return others;
}

QJsonObject openPage(const goodboy::SeatView &view)
{
    QString status = view.handler ? PhoneText::tr("You have the card.") : PhoneText::tr("You do not have the card.");
    if (view.marks >= view.table.rules.marksToLose)
        status = PhoneText::tr("You are out. Play along as cover.");
    return {{"status", status}, {"card", cardSheet(*view.table.card, view.table, view.seat)}};
}

QJsonObject secretPage(const goodboy::SeatView &view, bool briefed)
{
    QJsonObject page{{"status", Text::tr("%n X(’s), as noted so far", nullptr, view.marks)}};
    if (view.handler)
        page.insert("card", cardSheet(cardAsNoted(view), view.table, view.seat));
    if (!briefed) {
        page.insert("draw",
                    view.firstHandler ? Text::tr("You start with the card.")
                                      : Text::tr("Someone else starts with the card."));
    }
    return page;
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
        news.prepend(PhoneText::tr("%1 reset the seat of %2.")
                         .arg(words::nameList(witnesses), isolated(table.names.value(reset.seat))));
    }
    return news;
}

QJsonObject questionPart(const words::Question &question, art::Mood mood)
{
    return {{"drawing", art::dog(mood)}, {"headline", question.headline}, {"advice", question.advice}};
}

QJsonObject scenePart(const Telling &telling, const goodboy::PublicView &table, std::optional<Seat> seat)
{
    const QList<goodboy::Event> &steps = telling.card.events;
    const bool showsCatch = telling.question == Telling::Story && !steps.isEmpty() && steps.last().gaveAnX();
    QJsonObject part =
        questionPart(words::question(telling, table.names), showsCatch ? art::Mood::Caught : art::Mood::Sly);
    if (telling.question == Telling::Gather)
        return part;

    goodboy::CardView card = telling.card;
    if (telling.isCheck()) // A catch that is added there does not say where the card is.
        card.handler.reset();
    part.insert("card", cardSheet(card, table, seat));
    if (telling.question == Telling::StoryEnd) {
        QJsonArray way;
        for (const goodboy::Event &step : steps.last(std::min(steps.size(), longestWay)))
            way.append(words::event(step, table.names));
        part.insert("way", way);
    } else if (!telling.isStory() && !steps.isEmpty()) { // In a story, the headline is the latest step.
        part.insert("latest",
                    QJsonObject{{"number", steps.size()},
                                {"text", words::event(steps.last(), table.names)},
                                {"quote", words::trick(steps.last().fact.details)},
                                {"stamped", steps.last().gaveAnX()}});
    }
    return part;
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
    // The page takes it down by its own clock. If the laptop did, that view could go out with someone's secret note.
    const std::optional<Seat> starter = words::starter(table, table.startsAt);
    if (starter && (!table.card || table.card->events.isEmpty())) {
        screen.insert(
            "starter",
            QJsonObject{{"text", Text::tr("%1 starts with the card.").arg(isolated(table.names.value(*starter)))},
                        {"until", words::endOfStart(table).toMSecsSinceEpoch()}});
    }
    if (table.rules.paper) {
        screen.insert("note", PhoneText::tr("The X’s are on the paper card."));
        return screen;
    }
    QJsonObject page = table.rules.secret ? secretPage(view, briefed) : openPage(view);
    page.insert("others", otherPlayers(view));
    page.insert("notes", ownNotes(view));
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
            {"next", PhoneText::tr("Keep this page open. It follows you into the next match.")},
            {"scores", rows}};
}

std::optional<QJsonObject> tellingPart(const TableState &state, std::optional<Seat> seat)
{
    const goodboy::PublicView *table = state.goodBoy();
    if (table && state.telling)
        return scenePart(*state.telling, *table, seat);
    if (!table || !state.untold)
        return {};
    goodboy::CardView card = *table->card;
    card.handler.reset();
    QJsonObject part = questionPart(words::tie(*table), art::Mood::Sly);
    part.insert("card", cardSheet(card, *table, seat));
    return part;
}

} // namespace goodcard::phones
