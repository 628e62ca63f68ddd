#include "core/common/Text.h"
#include "core/table/TableState.h"
#include "ui/print/GoodBoyPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

/// So that a game needs no other page. The commands are on the card.
void drawShortRules(Canvas &canvas, QRectF box, const QList<words::LessonStep> &steps)
{
    constexpr qreal titleWidth = 36;
    constexpr Type type{.size = 3};
    const auto needed = [&](const words::LessonStep &step) {
        return heightOf(step.text, box.width() - titleWidth, type) + 1;
    };
    qreal total = 0;
    for (const words::LessonStep &step : steps)
        total += needed(step);
    const qreal stretch = box.height() / total;
    for (const words::LessonStep &step : steps) {
        QRectF row = takeTop(box, needed(step) * stretch);
        canvas.underline(row, hairline());
        canvas.text(inset(takeLeft(row, titleWidth), 1), step.title, {.size = 3.1, .face = Face::Display});
        canvas.text(inset(row, 0, 0.2), step.text, type);
    }
}

void addPocketCards(Flow &flow, const goodboy::PublicView &table, const QList<words::LessonStep> &steps)
{
    const auto addCard = [&](const QString &caption) {
        flow.add(pocketCardHeight(table),
                 [=](Canvas &canvas, QRectF box) { drawPocketCard(canvas, box, table, caption); });
        flow.skip(3);
    };
    flow.addText(
        PaperText::tr("Print on one side. Cut along the dashes, and fold along the dots with the names inside, so "
                      "that the outside is plain."),
        captionType);
    flow.skip(1.5);
    addCard(Text::tr("The card"));
    const bool spareFits = flow.room() > pocketCardHeight(table);
    if (spareFits)
        addCard(PaperText::tr("The spare card"));
    flow.add(std::min(flow.room(), 96.0), [=](Canvas &canvas, QRectF box) { drawShortRules(canvas, box, steps); });
    if (!spareFits)
        addCard(PaperText::tr("The spare card"));
}

void drawPosterHead(Canvas &canvas, QRectF box, const goodboy::PublicView &table)
{
    canvas.drawing(takeLeft(box, 42), "dog/outline");
    takeLeft(box, 6);
    canvas.text(takeTop(box, 24), gameTitle(GameKind::GoodBoy), {.size = 22, .face = Face::Display, .fit = Fit::Line});
    canvas.text(takeTop(box, 10), PaperText::tr("A game is on. Think before you do as you are told."),
                {.size = 4.8, .face = Face::Display, .ink = greyInk});
    canvas.text(box, deadlineText(table), {.size = 4.8, .face = Face::Display, .fit = Fit::Line});
}

void addPoster(Flow &flow, const goodboy::PublicView &table, QList<words::LessonStep> steps)
{
    constexpr qreal warningHeight = 11;
    flow.newPage();
    flow.add(42, [=](Canvas &canvas, QRectF box) { drawPosterHead(canvas, box, table); });
    addCommands(flow, table.commands, 9.5);
    flow.skip(2);
    // The table's own commands have no examples, and stand above in full.
    for (words::LessonStep &step : steps)
        step.examples.removeIf([&](const words::Example &example) { return !table.commands.contains(example.first); });
    addLesson(flow, GameKind::GoodBoy, steps, flow.room() - warningHeight - 2);
    flow.skip(2);
    flow.add(warningHeight, [](Canvas &canvas, QRectF box) {
        canvas.frame(box, stroke(0.6), 3);
        canvas.text(inset(box, 4, 1), Text::tr("Requests made for safety never count. Always do those."),
                    {.size = 5, .face = Face::Display, .align = Qt::AlignCenter});
    });
}

} // namespace

Document goodBoyKit(const goodboy::PublicView &table, Paper paper)
{
    Flow flow(GameKind::GoodBoy, Text::tr("Good Boy! kit"), paper);
    const QList<words::LessonStep> steps = words::lesson(GameKind::GoodBoy, rulesOf(table));
    addPocketCards(flow, table, steps);
    addPoster(flow, table, steps);
    return flow.finish();
}

} // namespace goodcard::printing
