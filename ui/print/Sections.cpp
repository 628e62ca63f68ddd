#include "ui/print/Sections.h"

namespace goodcard::printing {

void addMasthead(Flow &flow, GameKind game, const QString &subtitle, const QString &note)
{
    flow.add(20, [=](Canvas &canvas, QRectF box) {
        takeBottom(box, 3);
        const QRectF mark = takeLeft(box, 17);
        if (game == GameKind::GoodBoy) {
            canvas.drawing(mark, "dog/outline");
        } else {
            const QRectF prettyGood = centred(cellOf(mark, 2, 1, 0), {8, 11.2}).translated(0, 1.5);
            canvas.frame(prettyGood, stroke(0.35), 1.2);
            canvas.drawing(inset(prettyGood, 0.8), "cards/kite");
            canvas.frame(prettyGood.translated(9.3, -3), stroke(0.8, Theme::light().green.rgb()), 1.2);
        }
        takeLeft(box, 3);
        canvas.text(takeRight(box, 78), note, {.size = 3, .align = atEnd, .ink = greyInk});
        canvas.text(takeTop(box, 11.5), gameTitle(game), {.size = 9.5, .face = faceOf(game), .fit = Fit::Line});
        canvas.text(box, subtitle, {.size = 3.8, .face = faceOf(game), .fit = Fit::Line, .ink = greyInk});
    });
}

void addWinners(Flow &flow, GameKind game, const Standings &standings)
{
    const QString sentence = words::winners(standings);
    const Type type{.size = sentence.size() > 60 ? 4.0 : 6.0, .face = faceOf(game)};
    flow.add(std::clamp(heightOf(sentence, flow.width() - 21, type) + 5, 13.0, 60.0), [=](Canvas &canvas, QRectF box) {
        canvas.frame(box, stroke(0.5), 3);
        canvas.drawing(centred(takeLeft(box, 17), {9, 9}), "marks/crown");
        canvas.text(box.adjusted(0, 1, -3, -1), sentence, type);
    });
    flow.skip(3);
}

void addHeading(Flow &flow, GameKind game, const QString &heading)
{
    flow.skip(sectionGap - 1);
    if (flow.room() < 20)
        flow.newPage();
    flow.addText(heading, {.size = 4.6, .face = faceOf(game)});
}

void addSteps(Flow &flow, GameKind game, const QList<words::LessonStep> &steps, qreal stepHeight)
{
    for (int index = 0; index < steps.size(); ++index) {
        flow.add(stepHeight, [=, step = steps[index]](Canvas &canvas, QRectF box) {
            canvas.drawing(inset(takeLeft(box, 19), 1, 1.2), step.drawing);
            canvas.text(takeLeft(box, 11), QString::number(index + 1),
                        {.size = 7, .face = Face::Display, .align = Qt::AlignCenter, .ink = greyInk});
            const qreal height = std::min(heightOf(step.text, box.width(), {.size = 3.4}) + 6, box.height() - 1);
            box = centred(box, {box.width(), height});
            canvas.text(takeTop(box, 6), step.title, {.size = 4.4, .face = faceOf(game), .fit = Fit::Line});
            canvas.text(box, step.text, {.size = 3.4, .align = atTop});
        });
    }
}

void addBullets(Flow &flow, const QStringList &lines)
{
    constexpr qreal indent = 4.5;
    constexpr Type type{.size = 3.2, .align = atTop};
    for (const QString &line : lines) {
        if (flow.isTooLong())
            return;
        flow.add(heightOf(line, flow.width() - indent, type) + 0.8, [=](Canvas &canvas, QRectF box) {
            canvas.text(takeLeft(box, indent), QStringLiteral("•"), type);
            canvas.text(box, line, type);
        });
    }
}

} // namespace goodcard::printing
