#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

namespace goodcard::show {

namespace {

using goodboy::Event;

/// A lane for each player: a bar while they had the card, and an X where they were caught.
void addTimeline(Scene &scene, QRectF room, const goodboy::FinalView &result)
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
    for (const QString &name : table.names)
        widestName = std::max(widestName, nameFor(scene, name, 80).width() + bleed);
    const QRectF names = takeLeft(room, std::min(widestName, room.width() * 0.24), 36);
    QRectF axis = takeBottom(room, 40);
    if (span > 0) {
        const Label time = scene.text(words::dayAndTime(first), 28).in(paper.muted);
        scene.add(takeLeft(axis, axis.width() / 2), time.aligned(Qt::AlignLeft));
        scene.add(axis, scene.text(words::dayAndTime(result.endedAt), 28).in(paper.muted).aligned(Qt::AlignRight));
    }
    room.adjust(0, 0, -24, 0);
    const qreal lane = room.height() / qreal(table.names.size());
    const qreal thick = std::min(lane * 0.44, 40.0);
    const auto y = [&](Seat seat) { return lane * (seat + 0.5); };
    const auto x = [&](qsizetype index) {
        const qreal share = span > 0 ? qreal(first.secsTo(events[index].time)) / qreal(span)
                                     : qreal(index + 1) / qreal(events.size() + 1);
        return room.width() * std::clamp(share, 0.0, 1.0);
    };
    for (Seat seat = 0; seat < table.names.size(); ++seat) {
        const QRectF box(names.left(), room.top() + (lane * seat), names.width(), lane);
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
        bars.with(room, Stroke{QPolygonF{QPointF(next.x(), held.y()), next}, paper.tag, 5});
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

void addEvents(Scene &scene, QRectF room, const goodboy::PublicView &table, qsizetype first, qsizetype count)
{
    const Theme &paper = Theme::light();
    const QStringList names = shortened(table.names);
    const qreal height = room.height() / qreal(count);
    int delay = 0;
    const QList<Event> page = table.card->events.mid(first, count);
    for (const Event &event : page) {
        QRectF line = takeTop(room, height);
        Piece &piece = scene.add(line).enters(beat("story", first) + (delay += 50), effect::rise);
        const bool marked = event.gaveAnX();
        if (std::ranges::any_of(page, [](const Event &other) { return other.time.isValid(); })) {
            const QString time = event.time.isValid() ? words::dayAndTime(event.time) : QString();
            piece.with(takeLeft(line, 260, 24), scene.text(time, 36).in(paper.muted).aligned(Qt::AlignRight));
        }
        piece.with(takeLeft(line, 52, 24),
                   marked ? Drawing{"marks/stamp", paper.redInk} : Drawing{"marks/paw", paper.muted});
        const QString trick = words::trick(event.fact.details);
        const QRectF below = trick.isEmpty() ? QRectF() : takeBottom(line, height * 0.5);
        piece.with(line, scene.text(words::event(event, names), nameSize).in(paper.onCard).aligned(Qt::AlignLeft));
        if (!trick.isEmpty())
            piece.with(below, scene.text(trick, 44).in(paper.redInk).aligned(Qt::AlignLeft).downTo(24).wrapped());
    }
}

} // namespace

void storyScene(Scene &scene, const Situation &situation, const goodboy::FinalView &result)
{
    scene.name = "story";
    const goodboy::PublicView &table = result.table;
    QRectF room = scene.area;
    scene.add(takeTop(room, 100, 16), scene.text(Text::tr("Where the card went"), 72));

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
        const QString line =
            result.fromPaper ? Text::tr("Only the paper card knows.") : Text::tr("Nowhere. Nobody was caught.");
        scene.add(takeBottom(room, 120), scene.text(line, 56).in(scene.theme->muted));
        scene.add(squareIn(room), Drawing{art::dog(art::Mood::Sleepy)});
        return;
    }
    scene.add(room, scene.sticker(scene.theme->card, 32));
    room.adjust(32, 20, -32, -20);
    const int charts = table.names.size() <= Scoreboard::fewPlayers && events <= 200 ? 1 : 0;
    const auto hasTrick = [](const Event &event) { return !words::trick(event.fact.details).isEmpty(); };
    const qsizetype eventsOnAPage = std::ranges::any_of(table.card->events, hasTrick) ? 5 : 8;
    const int page = pageOf(scene, situation, charts + ((events + eventsOnAPage - 1) / eventsOnAPage));
    if (page < charts)
        addTimeline(scene, room, result);
    else
        addEvents(scene, room, table, (page - charts) * eventsOnAPage, eventsOnAPage);
}

} // namespace goodcard::show
