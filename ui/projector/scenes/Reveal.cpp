#include "ui/common/BestCardWords.h"
#include "ui/projector/scenes/CardLayout.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

namespace {

using bestcard::Card;
using bestcard::Choice;
using bestcard::RoundView;

constexpr int drumRollMs = 1000;
constexpr int judgedMs = drumRollMs + 160;
constexpr int closeUpMs = 2000;

Piece &addJudgement(Scene &scene, const QRectF &box, const RoundView &round)
{
    const Theme &theme = *scene.theme;
    const bool right = round.wasRight();
    const Label word =
        scene.text(right ? ShowText::tr("right.") : ShowText::tr("wrong."), int(box.height() * 0.08) * 8);
    return scene.add(box, scene.sticker(right ? theme.green : theme.collar, 18))
        .with(word.in(right ? theme.onGreen : theme.onCollar).downTo(32), 18)
        .tilted(-7);
}

/// The card that the table chose, large, turning over to a drum roll.
void addCloseUp(Scene &scene, const RoundView &round, const QStringList &names, const When &start)
{
    const Choice place = round.verdict.isPlace() ? round.verdict : *round.bestCard;
    const std::optional<Card> face = round.cardAt(place);
    const When end = start + closeUpMs;
    const QRectF box = cardAt(scene.area.center() + QPointF(0, 70), 600);
    scene.addCurtain(CardLayout::clothColour, start, end);
    scene
        .add(centred({1340, 100}, {box.center().x(), box.top() - 160}),
             scene.text(words::verdict(round.verdict, names), 64).in(Qt::white))
        .enters(start + 200, effect::fade)
        .leaves(end, effect::cut);
    scene.add(box, PlayingCard{{}, scene.theme->card})
        .enters(start + 160, {{.scale = 0.5, .angle = -10}, drumRollMs - 320, QEasingCurve::OutCubic})
        .leaves(start + (drumRollMs - 130), effect::flip);
    if (face == Card::Best && round.wasRight()) {
        scene.add(centred({800, 800}, box.center()), Plate{.fill = scene.theme->tag, .shape = Plate::Star})
            .enters(start + drumRollMs + 130, effect::cut)
            .leaves(end, effect::cut);
    }
    Piece &front = scene.add(box, PlayingCard{face.value_or(Card::Best), scene.theme->card});
    front.enters(start + drumRollMs, effect::flip).leaves(end, effect::cut);
    if (!face)
        front.with(scene.text(ShowText::tr("pretty good."), 72).in(scene.theme->onCard).wrapped(), 40, 40);
    addJudgement(scene, centred({460, 160}, box.bottomRight() + QPointF(70, -100)), round)
        .enters(start + judgedMs, effect::stamp)
        .leaves(end, effect::cut);
    scene.play(Sound::DrumRoll, start);
    scene.play(round.wasRight() ? Sound::Right : Sound::Wrong, start + drumRollMs + 200);
}

void addPoints(Scene &scene, CardLayout &table, const bestcard::PublicView &view, Seat seat, const When &when)
{
    const Theme &theme = *scene.theme;
    const RoundView &round = view.rounds.last();
    const int points = round.points.value(seat).value_or(bestcard::Points()).sum();
    const int score = view.standings[seat].score;
    const When landed = when + 420;
    table.addSlip(seat, words::pointReasons(round, seat).join('\n')).enters(landed, effect::fade);
    table.addName(seat, view.names[seat], false);
    table.addScore(seat, score - points).leaves(landed + 320, effect::cut);
    table.addScore(seat, score).enters(landed, effect::pop);
    const QRectF box = table.token(seat, 1).adjusted(-8, -12, 8, 4);
    scene.add(box, scene.sticker(points < 0 ? theme.collar : theme.green, 50))
        .with(scene.text(words::signedNumber(points), 52).in(points < 0 ? theme.onCollar : theme.onGreen))
        .enters(when, effect::flight(table.card(Choice::centre()).center() - box.center(), -200));
}

} // namespace

void revealScene(Scene &scene, const bestcard::PublicView &view)
{
    scene.name = "reveal";
    const RoundView &round = view.rounds.last();
    const QStringList names = shortened(view.names);
    const When start = beat("reveal", round.serial);
    const When shown = start + (round.bestCard ? closeUpMs : 0);
    QRectF room = scene.area;
    addHeading(scene, room, words::outcome(round, names), {}).enters(shown, effect::fade);
    addRoundCorner(scene, view, round.number);
    CardLayout table(scene, room, round.seated);

    if (round.bestCard)
        table.addSpotlight(*round.bestCard).enters(shown + 100, effect::pop);
    int delay = 0;
    for (const Choice place : bestcard::placesOf(round.seated)) {
        Piece &back = table.addCard(place, {});
        if (const std::optional<Card> face = round.cardAt(place)) {
            const When turn = shown + (delay += 40);
            back.leaves(turn, effect::flip);
            table.addCard(place, face)
                .means(words::choiceName(place, names) + ": " + words::cardName(*face))
                .enters(turn + 130, effect::flip);
        }
    }
    table.addCentreSign();
    for (const Seat seat : table.seats()) {
        if (round.green == seat)
            table.addColour(seat, bestcard::Colour::Green);
        addPoints(scene, table, view, seat, shown + (delay += 50) + 100);
    }
    if (!round.bestCard) {
        scene.play(Sound::Wrong, start);
        return;
    }
    const QRectF cloth = table.cloth(1);
    addJudgement(scene, centred({std::min(cloth.width(), 320.0), 112}, cloth.center()), round)
        .enters(shown + 200, effect::stamp);
    addCloseUp(scene, round, names, start);
    // After a wrong verdict the close-up shows another card, and the holder is named only once it has gone.
    scene.outcomeAt = round.wasRight() || !round.verdict.isPlace() ? start + judgedMs : shown + effect::fade.length;
}

} // namespace goodcard::show
