#include "ui/common/Art.h"
#include "ui/common/Words.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

namespace {

using bestcard::Card;

void addSpeech(Scene &scene, const QRectF &box, const QString &text, const QColor &fill, const When &when)
{
    scene.add(box, scene.sticker(fill, 36, Plate::Bubble))
        .with(box.adjusted(24, 14, -24, -38), scene.text(text, 48).in(scene.theme->onCard).downTo(28).wrapped())
        .enters(when, effect::pop);
}

/// One player holds the teapot, and another noted it.
void addVouching(Scene &scene, QRectF room, const When &start)
{
    const std::array sayings{ShowText::tr("I have a teapot."), ShowText::tr("true. I noted the teapot.")};
    const std::array captions{ShowText::tr("holds it"), ShowText::tr("noted it")};
    const qreal width = (room.width() - 24) / 2;
    for (size_t side = 0; side < 2; ++side) {
        QRectF half = takeLeft(room, width, 24);
        const When turn = start + (200 + (qsizetype(side) * 700));
        addSpeech(scene, takeTop(half, 190, 20), sayings.at(side), side == 0 ? scene.theme->card : scene.theme->tag,
                  turn);
        scene.add(takeBottom(half, 60, 10), scene.text(captions.at(side), 40).in(scene.theme->muted));
        scene
            .add(cardAt(half.center(), std::min(half.height(), width * 1.2)),
                 PlayingCard{Card::Teapot, scene.theme->card})
            .tilted(side == 0 ? -4 : 4)
            .enters(turn, effect::flip);
    }
}

void addIllustration(Scene &scene, const QRectF &room, const QString &drawing, const When &start)
{
    const QRectF box = squareIn(room);
    if (drawing == art::drawing(Card::Teapot)) {
        addVouching(scene, box, start);
    } else if (drawing == u"marks/back") {
        addFan(scene, box);
    } else if (drawing == art::symbol(bestcard::Colour::Green)) {
        scene.add(box.adjusted(90, 90, -90, -90), ColourCard{bestcard::Colour::Green})
            .tilted(-5)
            .enters(start + 60, effect::flip);
    } else if (scene.game == GameKind::GoodBoy) {
        addRays(scene, box.adjusted(-30, -30, 30, 30), start);
        scene.add(box.adjusted(50, 50, -50, -50), Drawing{drawing}).enters(start + 60, effect::pop);
    } else {
        const QRectF card = cardAt(box.center(), box.height() * 0.86);
        scene.add(card.translated(-50, 0), PlayingCard{{}, scene.theme->card}).tilted(-12);
        scene.add(card.translated(40, 0), PlayingCard{Card::Best, scene.theme->card})
            .with(Drawing{drawing, scene.theme->onCard}, 44)
            .tilted(5)
            .enters(start + 60, effect::flip);
    }
}

void addExamples(Scene &scene, QRectF room, const QList<words::Example> &examples, const When &start)
{
    const Theme &theme = *scene.theme;
    const qreal height = std::min(room.height() / qreal(examples.size()), 170.0);
    room = centred({room.width(), height * qreal(examples.size())}, room.center());
    int delay = 0;
    for (const auto &[label, text] : examples) {
        QRectF box = takeTop(room, height).adjusted(0, 7, 0, -7);
        Piece &row = scene.add(box, scene.sticker(theme.card, 16)).enters(start + (delay += 120), effect::rise);
        box.adjust(22, 10, -22, -10);
        const auto written = [&](const QString &words, const QColor &ink) {
            return scene.text(words, 44).in(ink).aligned(Qt::AlignLeft).downTo(20).wrapped();
        };
        const Theme &paper = Theme::light();
        row.with(takeLeft(box, box.width() * 0.32, 16),
                 written(label, scene.game == GameKind::GoodBoy ? paper.redInk : paper.muted));
        row.with(box, written(text, theme.onCard));
    }
}

void addSteps(Scene &scene, const QRectF &room, qsizetype count, int step)
{
    const Theme &theme = *scene.theme;
    const QList<QRectF> boxes = flow(room, QList<qreal>(count, 72), 72, 28);
    for (int index = 0; index < boxes.size(); ++index) {
        const Label number = scene.text(QString::number(index + 1), 40);
        if (index == step) {
            scene.add(boxes[index].adjusted(-8, -8, 8, 8), scene.sticker(theme.tag, 44)).with(number.in(theme.onCard));
        } else {
            scene.add(boxes[index], Plate{.fill = theme.line, .radius = 36}).with(number);
        }
    }
}

} // namespace

void lessonScene(Scene &scene, const page::Lesson &shown)
{
    scene.name = "lesson";
    const QList<words::LessonStep> steps = words::lesson(scene.game, shown.rules);
    const int step = std::clamp(shown.step, 0, int(steps.size()) - 1);
    const words::LessonStep &lesson = steps.at(step);
    const When start = beat("lesson " + gameWord(scene.game), step);

    QRectF room = scene.area;
    scene.add(takeTop(room, 104), scene.text(gameTitle(scene.game), 56).in(scene.theme->muted));
    addSteps(scene, takeBottom(room, 100, 10), steps.size(), step);
    if (lesson.examples.isEmpty())
        addIllustration(scene, takeLeft(room, room.width() * 0.42, 56).adjusted(16, 0, 0, 0), lesson.drawing, start);
    else
        addExamples(scene, takeRight(room, room.width() * 0.58, 36), lesson.examples, start);

    room = centred({room.width() - 20, std::min(room.height(), 720.0)}, room.center());
    const QColor accent = scene.game == GameKind::GoodBoy ? scene.theme->redInk : scene.theme->ink;
    scene
        .add(takeTop(room, 220, 10),
             scene.text(lesson.title, 104).in(accent).aligned(Qt::AlignLeft).downTo(56).wrapped())
        .enters(start, effect::rise);
    scene.add(room, scene.text(lesson.text, 56).aligned(Qt::AlignLeft).downTo(32).wrapped())
        .enters(start + 120, effect::rise);
}

} // namespace goodcard::show
