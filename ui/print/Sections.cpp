#include "ui/print/Sections.h"

#include <numeric>

namespace goodcard::printing {

namespace {

constexpr qreal stepMargin = 16;

/// The heights of a step's title, its text and each example, in letters of that size.
QList<qreal> lineHeights(const words::LessonStep &step, qreal width, qreal size)
{
    QList<qreal> heights{size * 1.75, heightOf(step.text, width, {.size = size}) + 0.4};
    for (const words::Example &example : step.examples)
        heights.append(heightOf(example.second, width * 0.75, {.size = size}) + 0.2);
    return heights;
}

qreal sumOf(const QList<qreal> &heights)
{
    return std::accumulate(heights.begin(), heights.end(), 0.0);
}

void drawStep(Canvas &canvas, QRectF box, GameKind game, const words::LessonStep &step, qreal size)
{
    const QRectF margin = takeLeft(box, stepMargin);
    const qreal side = std::min(box.height() - 0.5, 13.0);
    canvas.drawing({margin.topLeft(), QSizeF(side, side)}, step.drawing);
    QList<qreal> heights = lineHeights(step, box.width(), size);
    canvas.text(takeTop(box, heights.takeFirst()), step.title,
                {.size = size * 1.25, .face = faceOf(game), .fit = Fit::Line});
    canvas.text(takeTop(box, heights.takeFirst()), step.text, {.size = size, .align = atTop});
    for (const auto &[label, text] : step.examples) {
        QRectF row = takeTop(box, heights.takeFirst());
        canvas.text(inset(takeLeft(row, row.width() * 0.25), 2), label,
                    {.size = size, .face = faceOf(game), .fit = Fit::Line});
        canvas.text(row, text, {.size = size});
    }
}

} // namespace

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

void addLesson(Flow &flow, GameKind game, const QList<words::LessonStep> &steps, qreal height)
{
    constexpr std::array sizes{3.8, 3.5, 3.2, 3.0, 2.8, 2.6};
    constexpr qreal leastGap = 1;
    const auto heightAt = [&](const words::LessonStep &step, qreal size) {
        return sumOf(lineHeights(step, flow.width() - stepMargin, size));
    };
    qreal size = 0;
    qreal gap = 0;
    for (const qreal tried : sizes) {
        qreal spare = height;
        for (const words::LessonStep &step : steps)
            spare -= heightAt(step, tried);
        size = tried;
        gap = spare / qreal(steps.size());
        if (gap >= leastGap)
            break;
    }
    for (const words::LessonStep &step : steps) {
        flow.add(heightAt(step, size) + std::clamp(gap, leastGap, 8.0),
                 [=](Canvas &canvas, QRectF box) { drawStep(canvas, box, game, step, size); });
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
