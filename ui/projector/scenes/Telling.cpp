#include "ui/projector/scenes/Acting.h"
#include "ui/projector/scenes/Host.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

#include "core/common/Text.h"

namespace goodcard::show {

namespace {

/// The dog and large words, with nothing of the card.
void addAnnouncement(Scene &scene, words::Question news, const When &start)
{
    news.headline.replace(". ", ".\n");
    QRectF room = scene.area;
    QRectF banner = takeBottom(room, 470, 8);
    banner = centred({std::min(banner.width(), 1360.0), banner.height()}, banner.center());
    const QRectF dog = squareIn(room);
    addRays(scene, dog, start);
    scene.add(dog.adjusted(60, 60, -60, -60), Drawing{art::dog(art::Mood::Happy)}).enters(start + 40, effect::pop);
    Piece &sign = scene.add(banner, scene.sticker(scene.theme->surface, 44)).enters(start + 200, effect::pop);
    addQuestion(scene, sign, banner.adjusted(48, 16, -48, -36), news);
}

/// One player at the check: their name over their number and their X's.
void addTile(Scene &scene, QRectF box, const Standing &player, int marksToLose, const Act &act, bool asked)
{
    const Theme &paper = Theme::light();
    const When dealt = beat("check") + (qsizetype(player.seat) * 60);
    if (asked)
        scene.add(box.adjusted(-10, -10, 10, 14), Plate{.fill = scene.theme->collar, .radius = 36});
    Piece &tile = scene.add(box, scene.sticker(paper.card, 28)).enters(dealt, effect::flip);
    tile.presses(seatButton(player.seat));
    box.adjust(20, 16, -20, -14);
    addNameTag(scene, tile, takeTop(box, std::clamp(box.height() * 0.42, 64.0, 120.0), 6), player);

    const qreal side = std::min(box.height(), box.width() / (marksToLose + 1));
    const qreal numberWidth = std::max(side, std::min(box.height(), box.width() / 4));
    const qreal slotSide = std::min(side, (box.width() - numberWidth) / marksToLose);
    QRectF row = centred({numberWidth + (slotSide * marksToLose), box.height()}, box.center());
    const QRectF figure = takeLeft(row, numberWidth);
    const Label number = scene.text(words::number(player.score), int(numberWidth / 4) * 4).in(paper.onCard);
    const std::optional<When> stamped = act.stampOf(player.seat);
    if (stamped)
        scene.add(figure, number).enters(*stamped, effect::stamp);
    else
        tile.with(figure, number);
    for (int mark = 1; mark <= marksToLose; ++mark) {
        const QRectF slot = squareIn(takeLeft(row, slotSide));
        const Drawing stamp{"marks/stamp", paper.redInk};
        tile.with(slot.adjusted(5, 5, -5, -5), Plate{.fill = QColor(120, 90, 40, 34), .radius = 14});
        if (mark == player.score && stamped)
            scene.add(slot, stamp).enters(*stamped, effect::stamp);
        else if (mark <= player.score)
            tile.with(slot, stamp);
    }
}

void addCheck(Scene &scene, const Telling &telling, const words::Question &question, int marksToLose, const Act &act)
{
    constexpr qreal gap = 28;
    const Standings &players = telling.card.standings;
    QRectF room = scene.area;
    QRectF top = takeTop(room, 190, gap);
    scene.add(top, scene.sticker(scene.theme->collar, 40));
    top.adjust(32, 10, -32, -14);
    // The second question matters as much as the first, so it is no small print.
    scene.add(takeTop(top, 96), scene.text(question.headline, 88).in(scene.theme->onCollar).downTo(48));
    scene.add(top, scene.text(question.advice, 64).in(scene.theme->onCollar).downTo(32));
    scene.play(Sound::Deal, beat("check"));
    if (players.size() > Scoreboard::fewPlayers) {
        Scoreboard board(scene, room, players.size(), marksToLose);
        for (const Standing &player : players) {
            if (player.seat == telling.subject)
                board.addHighlight(player.seat);
            board.addPlayer(player.seat, player, act.stampOf(player.seat));
        }
        return;
    }
    const int columns = columnsFor(room.size(), players.size(), {720, 360});
    const qreal rows = std::ceil(qreal(players.size()) / columns);
    const QList<qreal> widths(players.size(), ((room.width() + gap) / columns) - gap - 1);
    const QList<QRectF> boxes = flow(room, widths, std::min(((room.height() + gap) / rows) - gap - 1, 380.0), gap);
    for (const Standing &player : players)
        addTile(scene, boxes[player.seat], player, marksToLose, act, player.seat == telling.subject);
}

Host hostOf(const Telling &telling, const QStringList &names, const Act &act)
{
    Host host{.says = words::question(telling, names), .note = telling.note};
    const std::optional<goodboy::Event> latest =
        telling.card.events.isEmpty() ? std::nullopt : std::optional(telling.card.events.last());
    if (latest)
        host.quote = words::trick(latest->fact.details);
    if (telling.question == Telling::Story) {
        host.says.advice.clear();
        host.mood = latest && latest->gaveAnX() ? art::Mood::Happy : art::Mood::Sly;
        return host;
    }
    if (latest)
        host.step = words::event(*latest, names);
    host.speaksAt = act.end();
    // The note is on its slip, so the dog does not repeat it.
    if (telling.question == Telling::DidItHappen)
        host.says = {host.says.advice, {}};
    else if (telling.note)
        host.says.advice.clear();
    if (telling.note || telling.asksRoom)
        host.mood = art::Mood::Caught;
    return host;
}

} // namespace

void tellingScene(Scene &scene, const Situation &situation, const Telling &telling, const goodboy::PublicView &table)
{
    scene.name = "telling";
    const QStringList names = shortened(table.names);
    if (telling.question == Telling::Gather) {
        const When start = beat("gather", situation.since.toMSecsSinceEpoch());
        addAnnouncement(scene, words::question(telling, names), start);
        scene.play(Sound::TimeUp, start);
        return;
    }
    goodboy::CardView card = telling.card;
    // The check counts X's, wherever the card is.
    if (telling.isCheck())
        card.handler.reset();
    const Act act(situation, card);
    if (telling.isCheck() && !telling.note) {
        addCheck(scene, telling, words::question(telling, names), table.rules.marksToLose, act);
    } else {
        QRectF room = scene.area;
        addHost(scene, takeHostsPlace(room, names.size()), hostOf(telling, names, act), names);
        act.addBoard(scene, room, card.standings, table.rules.marksToLose);
    }
    act.addShout(scene, names);
}

void finaleScene(Scene &scene, const goodboy::PublicView &table)
{
    scene.name = "finale";
    const When start = beat("finale");
    scene.play(Sound::DrumRoll, start);
    if (!goodboy::catchesWouldSettleTie(table)) {
        addAnnouncement(scene, {Text::tr("And the winner is…"), {}}, start);
        return;
    }
    const Standings &players = table.card->standings;
    const int fewest = byRank(players).first().score;
    QRectF room = scene.area;
    // The choice is what the table is asked, so that gets the bubble.
    const words::Question tie = words::tie(table);
    const Host host{
        .says = {tie.advice, {}}, .speaksAt = start + 100, .mood = art::Mood::Caught, .quote = tie.headline};
    addHost(scene, takeHostsPlace(room, players.size()), host, {});
    Scoreboard board(scene, room, players.size(), table.rules.marksToLose);
    for (const Standing &player : players) {
        if (player.score == fewest && !player.left) {
            board.addHighlight(player.seat).enters(start + 300, effect::fade);
            scene.add(board.badge(player.seat).adjusted(4, 4, -4, -4), Drawing{"marks/crown", Theme::light().muted})
                .enters(start + drumRollMs, effect::pop);
        }
        board.addPlayer(player.seat, player);
    }
}

} // namespace goodcard::show
