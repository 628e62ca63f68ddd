#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Chart.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

#include "core/common/Text.h"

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
QRectF addCrownedDog(Scene &scene, QRectF &room, qsizetype players, const When &start)
{
    const Drawing winner{art::dog(art::Mood::Winner)};
    if (players > Scoreboard::fewPlayers) {
        QRectF top = takeTop(room, 140, 16);
        scene.add(takeLeft(top, 140, 24), winner);
        return top;
    }
    QRectF side = takeLeft(room, room.width() * 0.44, 36);
    const QRectF words = takeBottom(side, 290, 10);
    const QRectF dog = squareIn(side);
    addRays(scene, dog.adjusted(-50, -50, 50, 50), start + 40);
    scene.add(dog.adjusted(40, 40, -40, -40), winner).enters(start + 80, effect::pop);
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

void winnersScene(Scene &scene, const goodboy::FinalView &result)
{
    scene.name = "winners";
    const Standings ranked = byRank(result.table.card->standings);
    const When start = beat("winners");
    QRectF room = scene.area;
    const QRectF box = addCrownedDog(scene, room, ranked.size(), start);
    if (result.table.rules.catchesBreakTies && catchesWouldSettleTie(result.table)) {
        const int catches = result.table.card->catches.value(ranked.first().seat);
        scene
            .add(takeBottom(room, 64, 8),
                 scene.text(ShowText::tr("Level on X’s, and ahead with %n catch(es).", nullptr, catches), 44))
            .enters(start + 600, effect::fade);
    }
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
