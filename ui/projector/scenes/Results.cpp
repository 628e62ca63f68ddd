#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Chart.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

namespace goodcard::show {

namespace {

/// Beyond three, their crowns on the scoreboard say who they are.
QString winnersSentence(Standings standings)
{
    if (const auto count = int(winnerNames(standings).size()); count > 3)
        return Text::tr("%n player(s) share the win!", nullptr, count);
    for (Standing &standing : standings)
        standing.name = shortened({standing.name}).first();
    return words::winners(standings);
}

/// Takes the side of `room` for the dog or, with a long roster, only a corner. Returns where the words go.
QRectF addHost(Scene &scene, QRectF &room, qsizetype players, art::Mood mood, const When &start)
{
    if (players > Scoreboard::fewPlayers) {
        QRectF top = takeTop(room, 140, 16);
        scene.add(takeLeft(top, 140, 24), Drawing{art::dog(mood)});
        return top;
    }
    QRectF side = takeLeft(room, room.width() * 0.44, 36);
    const QRectF words = takeBottom(side, 290, 10);
    const QRectF dog = squareIn(side);
    if (mood == art::Mood::Winner)
        addRays(scene, dog.adjusted(-50, -50, 50, 50), start + 40);
    scene.add(dog.adjusted(40, 40, -40, -40), Drawing{art::dog(mood)}).enters(start + 80, effect::pop);
    return words.adjusted(0, 0, 0, -30);
}

void celebrate(Scene &scene, const QRectF &box, const Standings &standings, const When &start)
{
    const Theme &theme = *scene.theme;
    const bool goodBoy = scene.game == GameKind::GoodBoy;
    const Label sentence = scene.text(winnersSentence(standings), box.height() > 200 ? 128 : 88)
                               .in(goodBoy ? theme.onCollar : theme.onGreen);
    scene.add(box, scene.sticker(goodBoy ? theme.collar : theme.green, 36))
        .with(sentence.downTo(36).wrapped(), 32, 20)
        .tilted(goodBoy && box.width() < 1000 ? -2.5 : 0)
        .enters(start + 260, effect::pop);
    addConfetti(scene, start + 400);
    scene.play(Sound::Fanfare, start + 200);
}

} // namespace

void disputeScene(Scene &scene, const goodboy::Fact &entry, const QStringList &names)
{
    scene.name = "dispute";
    const When start = beat(QStringLiteral("dispute %1").arg(entry.author), entry.entry);
    QRectF room = scene.area;
    //: A heading over an entry that a player denies.
    scene.add(addHost(scene, room, 0, art::Mood::Caught, beat("dispute host")),
              scene.text(Text::tr("Did it happen?"), 104).downTo(56).wrapped());
    QRectF box = centred({room.width(), 640}, room.center());
    Piece &card = scene.add(box, scene.sticker(scene.theme->card, 32)).tilted(1.5).enters(start, effect::pop);
    box.adjust(48, 32, -48, -32);
    const QString trick = words::trick(entry.details);
    const QRectF below = takeBottom(box, trick.isEmpty() ? 0 : 220);
    card.with(box, scene.text(words::dispute(entry, shortened(names)), 72).in(scene.theme->onCard).wrapped());
    card.with(below, scene.text(trick, 56).in(Theme::light().redInk).downTo(28).wrapped());
    scene.play(Sound::Bark, start);
}

void finaleScene(Scene &scene, const goodboy::FinalView &result, int step, int steps)
{
    scene.name = "finale";
    const Standings &standings = result.table.card->standings;
    const Standings ranked = byRank(standings);
    const When start = beat("finale", step);
    const bool last = step + 1 == steps;
    QRectF room = scene.area;
    const QRectF box =
        addHost(scene, room, ranked.size(), last ? art::Mood::Caught : art::Mood::Sly, beat("finale host"));
    const QString line = last ? Text::tr("And the winner is…") : Text::tr("Who has been a good boy?");
    scene.add(box, scene.text(line, 104).downTo(56).wrapped());

    Scoreboard board(scene, room, ranked.size(), result.table.rules.marksToLose);
    for (qsizetype index = 0; index < ranked.size(); ++index) {
        const int toldAt = stepThatTells(standings, ranked[index].seat);
        if (toldAt > step) {
            board.addMystery(index);
            continue;
        }
        Piece &player = board.addRanked(index, ranked[index]);
        if (toldAt == step) {
            player.enters(start + 130, effect::flip);
            board.addMystery(index).leaves(start, effect::flip);
        }
    }
    scene.play(step == 0 || last ? Sound::DrumRoll : Sound::Bark, start);
}

void winnersScene(Scene &scene, const goodboy::FinalView &result)
{
    scene.name = "winners";
    const Standings ranked = byRank(result.table.card->standings);
    const When start = beat("winners");
    QRectF room = scene.area;
    const QRectF box = addHost(scene, room, ranked.size(), art::Mood::Winner, start);
    Scoreboard board(scene, room, ranked.size(), result.table.rules.marksToLose);
    for (qsizetype index = 0; index < ranked.size(); ++index) {
        Piece &player = board.addRanked(index, ranked[index]);
        if (ranked[index].winner)
            player.enters(start + (540 + (index * 30)), effect::flip);
    }
    celebrate(scene, box, ranked, start);
}

void winnersScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table)
{
    scene.name = "winners";
    const When start = beat("winners");
    QRectF room = scene.area;
    QRectF top = takeTop(room, std::max(220.0, room.height() - 720), 28);
    const QRectF corner = takeLeft(top, cornerWidth, 24);
    addRays(scene, centred({340, 340}, corner.center()), start + 40);
    scene.add(cardAt(corner.center(), corner.height() * 0.86), PlayingCard{bestcard::Card::Best, scene.theme->card})
        .with(Drawing{"marks/crown", scene.theme->onCard}, 28)
        .tilted(-8)
        .enters(start + 80, effect::flip);
    addChart(scene, room, table, start + 560, false);
    celebrate(scene, top.adjusted(16, 16, situation.weekendEndsAt.isValid() ? -cornerWidth - 24 : 0, -16),
              table.standings, start);
}

} // namespace goodcard::show
