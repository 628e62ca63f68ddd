#include "ui/projector/scenes/Acting.h"
#include "ui/projector/scenes/Host.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

#include "core/common/Text.h"

namespace goodcard::show {

namespace {

void addCountdown(Scene &scene, const QRectF &box, const Situation &situation, const goodboy::PublicView &table)
{
    // The plate is a piece of its own, so that a tick draws only the digits anew.
    scene.add(box, scene.sticker(scene.theme->collar, 36));
    const QString left = timeLeft(scene, situation.now, table.endsAt);
    const Label label = scene.text(left, int(box.height() * 0.08) * 8).in(scene.theme->onCollar).downTo(40);
    scene.add(box.adjusted(28, 8, -28, -8), box.height() > 160 ? label.wrapped() : label);
}

void addCommands(Scene &scene, const QRectF &room, const Situation &situation, const QStringList &commands)
{
    QList<Label> labels;
    QList<qreal> widths;
    for (const QString &command : commands) {
        labels.append(scene.text(isolated(command), 44).downTo(28));
        widths.append(labels.last().width() + 52);
    }
    QList<std::pair<qsizetype, QList<QRectF>>> pages;
    for (qsizetype first = 0; first < widths.size(); first += std::max<qsizetype>(pages.last().second.size(), 1))
        pages.append({first, flow(room, widths.mid(first), 72, 14)});
    const auto [first, boxes] = pages.value(pageOf(scene, situation, pages.size()));
    for (qsizetype index = 0; index < boxes.size(); ++index)
        scene.add(boxes[index], scene.sticker(scene.theme->surface, 36)).with(labels[first + index], 22);
}

/// Who starts with the card, while that is news. The scene lasts until it no longer is.
std::optional<Seat> starterIn(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    const std::optional<Seat> starter = words::starter(table, situation.now);
    if (!starter || situation.table->timeUp || !table.seated.value(*starter))
        return {};
    scene.changesAt(words::endOfStart(table));
    return starter;
}

QString startsWithCard(const QStringList &names, Seat seat)
{
    return Text::tr("%1 starts with the card.").arg(isolated(names.value(seat)));
}

/// Puts the card on the starter's tag, which is `tags[index]`, after the draw if one is due.
void addStarter(Scene &scene, const QList<Piece *> &tags, qsizetype index, const QString &name, bool draws)
{
    QList<QRectF> squares;
    for (const Piece *tag : tags) {
        const qreal side = tag->box.height() * 0.9;
        squares.append(centred({side, side}, tag->box.topLeft() + QPointF(-side * 0.05, side * 0.25)));
    }
    if (!draws) {
        addTheCard(scene, squares[index]);
        return;
    }
    // The tag looks like the others until the card lands on it.
    addTag(scene, tags[index]->box, name).tilted(tags[index]->tilt).leaves(drawEnd(), effect::cut);
    tags[index]->enters(drawEnd(), {{.scale = 1.3}, 180});
    addDraw(scene, squares, index);
}

} // namespace

void openCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    scene.name = "open card";
    const goodboy::CardView &card = *table.card;
    const QStringList names = shortened(table.names);
    const Seat handler = card.handler.value_or(0);
    Host host{.says = {Text::tr("%1 has the card.").arg(isolated(names.value(handler))), {}}};
    if (!card.events.isEmpty()) {
        const goodboy::Event latest =
            card.events.value(situation.news ? situation.news->event : -1, card.events.last());
        host.step = words::event(latest, names);
        host.quote = words::trick(latest.fact.details);
        host.mood = latest.gaveAnX() ? art::Mood::Happy : art::Mood::Sly;
    } else if (starterIn(scene, situation, table)) {
        host.says.headline = startsWithCard(names, handler);
    }
    if (situation.justDrawn)
        host.speaksAt = drawEnd();
    if (situation.table->timeUp) {
        host.says.headline = ShowText::tr("Any catches left to write down?");
        host.mood = art::Mood::Sleepy;
    }

    Standings players = card.standings;
    players.removeIf([](const Standing &standing) { return standing.left; });
    QRectF room = scene.area;
    addCommands(scene, takeBottom(room, 80, 24), situation, table.commands);
    QRectF place = takeHostsPlace(room, players.size());
    const bool crowded = players.size() > Scoreboard::fewPlayers;
    addCountdown(scene, crowded ? takeRight(place, 400, 20) : takeTop(place, 170, 24), situation, table);
    addHost(scene, place, host, names);
    const Act act(situation, card);
    act.addBoard(scene, room, players, table.rules.marksToLose);
    act.addShout(scene, names);
    if (situation.table->timeUp)
        addTimeUp(scene, table);
}

void hiddenCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    scene.name = "hidden card";
    const bool timeUp = situation.table->timeUp;
    const QStringList players = seatedNames(table.names, table.seated);
    const bool crowded = players.size() > Scoreboard::fewPlayers;

    QRectF room = scene.area;
    addCommands(scene, takeBottom(room, 80, 24), situation, table.commands);
    addInvitation(scene, room, situation.room.invitation);
    QRectF top = takeTop(room, crowded ? 190 : room.height() * 0.55, 20);
    top = centred({std::min(top.width(), 1500.0), top.height()}, top.center());
    const QRectF dog = squareIn(takeLeft(top, std::min(top.height(), top.width() * 0.36), 28));
    scene.add(dog, Drawing{art::dog(timeUp ? art::Mood::Sleepy : art::Mood::Sly)});
    if (!crowded) {
        top = centred({top.width(), 450}, top.center());
        scene.add(takeTop(top, 120, 10), scene.text(gameTitle(scene.game), 104));
    }
    const QStringList names = shortened(table.names);
    const std::optional<Seat> called = situation.table->called();
    const std::optional<Seat> starter = called ? std::nullopt : starterIn(scene, situation, table);
    const QRectF line = takeBottom(top, crowded ? 60 : 110, 14);
    const auto say = [&](const QString &words) -> Piece & {
        return scene.add(line, scene.text(words, 48).in(scene.theme->muted).wrapped());
    };
    if (called) {
        say(ShowText::tr("%1, to the laptop, please.").arg(isolated(names.value(*called))));
    } else if (starter) {
        const auto announce = [&](const QString &words) -> Piece & {
            return scene.add(line, scene.text(words, crowded ? 56 : 72).downTo(32).wrapped());
        };
        Piece &start = announce(startsWithCard(names, *starter));
        if (situation.justDrawn) {
            start.enters(drawEnd(), {{.scale = 0.6}, 180, QEasingCurve::OutBack});
            announce(ShowText::tr("Who starts with the card?")).leaves(drawEnd(), effect::cut);
        }
    } else if (timeUp) {
        say(Text::tr("End the game, and let us hear what happened."));
    } else {
        say(ShowText::tr("One of you has the card. Trust nobody."));
    }
    addCountdown(scene, top, situation, table);
    const qsizetype marked = seatsOf(table.seated).indexOf(called.value_or(starter.value_or(goodboy::nobody)));
    const QList<Piece *> tags = addTags(scene, room, players, marked);
    if (starter && marked < tags.size())
        addStarter(scene, tags, marked, players[marked], situation.justDrawn);
    if (timeUp)
        addTimeUp(scene, table);
}

} // namespace goodcard::show
