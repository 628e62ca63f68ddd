#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

#include "core/common/Text.h"

namespace goodcard::show {

namespace {

using goodboy::Event;

/// Who gets a lane: everyone or, of a long roster, those whom the card came to.
QList<Seat> lanesOf(const goodboy::CardView &card)
{
    QList<Seat> seats;
    for (const Standing &player : card.standings) {
        const auto involves = [seat = player.seat](const Event &event) {
            return event.handlerBefore == seat || event.handlerAfter == seat
                || (event.fact.entry > 0 && (event.fact.author == seat || event.fact.other == seat));
        };
        if (card.standings.size() <= Scoreboard::fewPlayers || std::ranges::any_of(card.events, involves))
            seats.append(player.seat);
    }
    return seats;
}

/// A lane for each player: a bar while they had the card, and an X where they were caught.
void addTimeline(Scene &scene, QRectF room, const goodboy::FinalView &result, const QList<Seat> &lanes)
{
    const Theme &paper = Theme::light();
    const goodboy::PublicView &table = result.table;
    const QList<Event> &events = table.card->events;
    const When start = beat("timeline");
    const QDateTime first = table.startsAt.isValid() ? table.startsAt : events.first().fact.at;
    // With a time missing, the events stand evenly.
    const bool timed = std::ranges::all_of(events, [](const Event &event) { return event.time.isValid(); });
    const qint64 span = timed ? first.secsTo(result.endedAt) : 0;

    qreal widestName = 0;
    for (const Seat seat : lanes)
        widestName = std::max(widestName, nameFor(scene, table.names[seat], 80).width() + bleed);
    const QRectF names = takeLeft(room, std::min(widestName, room.width() * 0.24), 36);
    QRectF axis = takeBottom(room, 40);
    if (span > 0) {
        const Label time = scene.text(words::dayAndTime(first), 28).in(paper.muted);
        scene.add(takeLeft(axis, axis.width() / 2), time.aligned(Qt::AlignLeft));
        scene.add(axis, scene.text(words::dayAndTime(result.endedAt), 28).in(paper.muted).aligned(Qt::AlignRight));
    }
    room.adjust(0, 0, -24, 0);
    const qreal lane = room.height() / qreal(lanes.size());
    const qreal thick = std::min(lane * 0.44, 40.0);
    const auto y = [&](Seat seat) { return lane * (qreal(lanes.indexOf(seat)) + 0.5); };
    const auto x = [&](qsizetype index) {
        const qreal share = span > 0 ? qreal(first.secsTo(events[index].time)) / qreal(span)
                                     : qreal(index + 1) / qreal(events.size() + 1);
        return room.width() * std::clamp(share, 0.0, 1.0);
    };
    for (const Seat seat : lanes) {
        const QRectF box(names.left(), room.top() + y(seat) - (lane / 2), names.width(), lane);
        scene.add(box,
                  nameFor(scene, table.names[seat], std::min(lane, 80.0)).in(paper.onCard).aligned(Qt::AlignRight));
        scene.add({room.left(), box.center().y() - 1.5, room.width(), 3}, Plate{.fill = paper.line});
    }

    Piece &bars = scene.add(room.adjusted(-thick, 0, thick, 0)).enters(start + 60, effect::fade);
    QPointF held(0, y(events.first().handlerBefore));
    const auto holdUntil = [&](qreal end) {
        bars.with(room, Stroke{QPolygonF{held, QPointF(end + 0.1, held.y())}, paper.tag, thick});
    };
    for (qsizetype index = 0; index < events.size(); ++index) {
        const Event &event = events[index];
        const QPointF next(x(index), y(event.handlerAfter));
        // A catch that was added out of turn comes from its author, and one by nobody comes from nowhere.
        const Seat giver = event.fact.entry > 0 ? event.fact.author : event.handlerBefore;
        if (giver != goodboy::nobody) {
            const qreal reached = y(event.gaveAnX() ? event.fact.other : event.handlerAfter);
            bars.with(room, Stroke{QPolygonF{QPointF(next.x(), y(giver)), QPointF(next.x(), reached)}, paper.tag, 5});
        }
        holdUntil(next.x());
        held = next;
        if (event.gaveAnX()) {
            const QPointF place = room.topLeft() + QPointF(next.x(), y(event.fact.other));
            scene.add(centred({thick * 1.9, thick * 1.9}, place), Drawing{"marks/stamp", paper.redInk})
                .enters(start + (300 + (index * 1200 / events.size())), effect::stamp);
        }
    }
    holdUntil(room.width());
}

} // namespace

void storyEndScene(Scene &scene, const goodboy::FinalView &result)
{
    scene.name = "story";
    const goodboy::PublicView &table = result.table;
    QRectF room = scene.area;
    scene.add(takeTop(room, 92, 16), scene.text(Text::tr("Where the card went"), 72));

    goodboy::FinalView abridged = result;
    abridged.table.names = shortened(table.names);
    const QStringList honours = words::honours(abridged);
    if (!honours.isEmpty()) {
        QRectF foot = takeBottom(room, 130, 28);
        const qreal width = ((foot.width() + 28) / qreal(honours.size())) - 28;
        for (const QString &honour : honours) {
            scene.add(takeLeft(foot, width, 28), scene.sticker(scene.theme->tag, 28))
                .with(scene.text(honour, 44).in(scene.theme->onTag).wrapped(), 28, 14);
        }
    }

    const qsizetype events = table.card->events.size();
    if (events == 0) {
        scene.add(takeBottom(room, 120),
                  scene.text(ShowText::tr("Nowhere. Nobody was caught."), 56).in(scene.theme->muted));
        scene.add(squareIn(room), Drawing{art::dog(art::Mood::Sleepy)});
        return;
    }
    constexpr int mostLanes = 20;
    constexpr int mostEvents = 200;
    if (const QList<Seat> lanes = lanesOf(*table.card); lanes.size() <= mostLanes && events <= mostEvents) {
        scene.add(room, scene.sticker(scene.theme->card, 32));
        addTimeline(scene, room.adjusted(32, 20, -32, -20), result, lanes);
        return;
    }
    // No chart of so much could be read.
    Scoreboard board(scene, room, table.names.size(), table.rules.marksToLose);
    for (const Standing &player : table.card->standings)
        board.addRanked(player.seat, player);
}

} // namespace goodcard::show
