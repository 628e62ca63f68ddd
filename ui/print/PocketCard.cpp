#include "core/common/Text.h"
#include "ui/print/GoodBoyPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

// The card is three panels wide and one or two high. The first panel is its cover; the names fill the others.
constexpr int panelsAcross = 3;
constexpr qreal panelHeight = 78;
constexpr int namesPerPanel = 12;
constexpr int fewestNameRows = 9;

int panelRows(const goodboy::PublicView &table)
{
    return table.names.size() > qsizetype(2) * namesPerPanel ? 2 : 1;
}

QString commandsOnCard(const QStringList &commands, QSizeF room)
{
    QStringList parts;
    for (const QString &command : commands)
        parts.append(isolated(command));
    if (const QString list = parts.join('\n');
        heightOf(list, room.width(), {.size = 3, .face = Face::Display}) <= room.height())
        return list;
    const QString all = parts.join(QStringLiteral(" · "));
    const bool legible = heightOf(all, room.width(), {.size = 2.1, .face = Face::Display}) <= room.height();
    return legible ? all : PaperText::tr("They are on the poster.");
}

void drawCover(Canvas &canvas, QRectF box, const goodboy::PublicView &table, const QString &caption)
{
    QRectF top = takeTop(box, 17);
    canvas.drawing(takeLeft(top, 16), "dog/outline");
    takeLeft(top, 2);
    canvas.text(takeTop(top, 10.5), gameTitle(GameKind::GoodBoy),
                {.size = 6.5, .face = Face::Display, .fit = Fit::Line});
    canvas.text(top, caption, {.size = 2.8, .align = atTop, .ink = greyInk});
    canvas.text(takeBottom(box, 7), deadlineText(table), {.size = 3.1, .face = Face::Display, .fit = Fit::Line});
    const QStringList rules =
        QStringList(PaperText::tr("Whoever obeys gets an X and this card. An X in the heavy box means out."))
        + houseRules(table.rules);
    canvas.text(takeBottom(box, 7 + (2 * qreal(rules.size()))), rules.join(' '), {.size = 2.6, .ink = greyInk});
    takeTop(box, 2);
    if (table.commands.isEmpty())
        return;
    canvas.text(takeTop(box, 4.5), PaperText::tr("The commands"), captionType);
    canvas.text(box, commandsOnCard(table.commands, box.size()), {.size = 4.4, .face = Face::Display, .align = atTop});
}

void drawNames(Canvas &canvas, const QRectF &box, const QStringList &names, int rows, const goodboy::Rules &rules)
{
    for (int index = 0; index < rows; ++index) {
        QRectF row = cellOf(box, 1, rows, index);
        const qreal boxes = std::min(rules.marksToLose * row.height(), row.width() * 0.55);
        drawMarkBoxes(canvas, takeRight(row, boxes), rules.marksToLose, 0, 0);
        if (rules.catchesBreakTies) {
            const QRectF tally = inset(takeRight(row, row.width() * 0.3), 1, 0.5);
            canvas.underline(tally, hairline());
            canvas.drawing({tally.topLeft() + QPointF(0, 1.5), QSizeF(2.5, 2.5)}, "marks/paw", greyInk);
        }
        takeRight(row, 1.5);
        canvas.underline(inset(row, 0, 0.5), hairline());
        canvas.text(inset(row, 0, 0.3), names.value(index), {.size = 3.8, .face = Face::Display});
    }
}

void drawFolds(Canvas &canvas, const QRectF &box, int rows)
{
    const QPen fold = stroke(0.25, faintInk, Qt::DotLine);
    for (int column = 1; column < panelsAcross; ++column) {
        const QRectF panel = cellOf(box, panelsAcross, 1, column);
        canvas.line(panel.topLeft(), panel.bottomLeft(), fold);
    }
    if (rows > 1)
        canvas.underline(cellOf(box, 1, rows, 0), fold);
}

} // namespace

qreal pocketCardHeight(const goodboy::PublicView &table)
{
    return panelRows(table) * panelHeight;
}

void drawPocketCard(Canvas &canvas, QRectF box, const goodboy::PublicView &table, const QString &caption)
{
    const int rows = panelRows(table);
    const auto panel = [&](int index) { return inset(cellOf(box, panelsAcross, rows, index), 3.5, 3.5); };
    canvas.frame(box, cutLine(), 3);
    drawFolds(canvas, box, rows);
    drawCover(canvas, panel(0), table, caption);
    const int count = int(table.names.size());
    if (count <= namesPerPanel) {
        // One spare line, for a joiner.
        drawNames(canvas, panel(1).united(panel(2)), table.names, std::max(fewestNameRows, count + 1), table.rules);
        return;
    }
    const int panels = (panelsAcross * rows) - 1;
    const int each = std::max(fewestNameRows, (count + panels - 1) / panels);
    for (int index = 0; index < panels; ++index)
        drawNames(canvas, panel(index + 1), table.names.mid(qsizetype(index) * each, each), each, table.rules);
}

} // namespace goodcard::printing
