#include "core/common/Text.h"
#include "ui/print/GoodBoyPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

/// So that a game needs no other page.
void drawShortRules(Canvas &canvas, const QRectF &box)
{
    const QList<words::LessonStep> steps = words::lesson(GameKind::GoodBoy);
    for (int index = 0; index < steps.size(); ++index) {
        QRectF row = cellOf(box, 1, int(steps.size()), index);
        if (index > 0)
            canvas.line(row.topLeft(), row.topRight(), hairline());
        canvas.text(inset(takeLeft(row, 42), 1), steps[index].title, {.size = 3.6, .face = Face::Display});
        canvas.text(row, steps[index].text, {.size = 3.2});
    }
}

void addPocketCards(Flow &flow, const goodboy::PublicView &table)
{
    const auto addCard = [&](const QString &caption) {
        flow.add(pocketCardHeight(table),
                 [=](Canvas &canvas, QRectF box) { drawPocketCard(canvas, box, table, caption); });
        flow.skip(3);
    };
    flow.addText(Text::tr("Print on one side. Cut along the dashes, and fold along the dots with the names inside, so "
                          "that the outside is plain. Marking the X’s on it is optional. Any small agreed object may "
                          "stand in for it, and is still called the card."),
                 captionType);
    flow.skip(1.5);
    addCard(Text::tr("The card"));
    const bool spareFits = flow.room() > pocketCardHeight(table);
    if (spareFits)
        addCard(Text::tr("The spare card"));
    flow.add(std::min(flow.room(), 80.0), drawShortRules);
    if (!spareFits)
        addCard(Text::tr("The spare card"));
}

void drawPosterHead(Canvas &canvas, QRectF box, const goodboy::PublicView &table)
{
    canvas.drawing(takeLeft(box, 42), "dog/outline");
    takeLeft(box, 6);
    canvas.text(takeTop(box, 24), gameTitle(GameKind::GoodBoy), {.size = 22, .face = Face::Display, .fit = Fit::Line});
    canvas.text(takeTop(box, 10), Text::tr("A game is on. Think before you do as you are told."),
                {.size = 4.8, .face = Face::Display, .ink = greyInk});
    canvas.text(box, deadlineText(table), {.size = 4.8, .face = Face::Display, .fit = Fit::Line});
}

void addPoster(Flow &flow, const goodboy::PublicView &table)
{
    constexpr GameKind game = GameKind::GoodBoy;
    const QStringList rulings = words::rulings(game) + houseRules(table.rules);
    const QList<words::LessonStep> steps = words::lesson(game);
    flow.newPage();
    flow.add(42, [=](Canvas &canvas, QRectF box) { drawPosterHead(canvas, box, table); });
    addCommands(flow, table.commands, table.commands.size() > 8 ? 9.5 : 14);
    flow.skip(3);
    const qreal below = 32 + (5 * qreal(rulings.size()));
    addSteps(flow, game, steps, std::clamp((flow.room() - below) / qreal(steps.size()), 15.0, 23.0));
    flow.skip(2);
    flow.add(12, [](Canvas &canvas, QRectF box) {
        canvas.frame(box, stroke(0.6), 3);
        canvas.text(inset(box, 4, 1), Text::tr("Requests made for safety never count. Always do those."),
                    {.size = 5, .face = Face::Display, .align = Qt::AlignCenter});
    });
    addHeading(flow, game, Text::tr("Our rulings, where the game does not say"));
    addBullets(flow, rulings);
}

} // namespace

Document goodBoyKit(const goodboy::PublicView &table, Paper paper)
{
    Flow flow(GameKind::GoodBoy, Text::tr("Good Boy! kit"), paper);
    addPocketCards(flow, table);
    addPoster(flow, table);
    return flow.finish();
}

} // namespace goodcard::printing
