#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/print/BestCardPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

using bestcard::Card;
using bestcard::Colour;

// Poker cards, lying on their sides: three upright rows would leave no margin on Letter.
constexpr QSizeF cardSlot(88.9, 63.5);
constexpr int cardColumns = 2;
constexpr int cardsPerSheet = 8;

/// No face has a border, so nothing near an edge tells the blank one from the others.
Page cardFace(Card card)
{
    return [card](Canvas &canvas) {
        if (card == Card::Best)
            return;
        QRectF box = inset(canvas.rect(), 9, 13);
        canvas.text(takeBottom(box, 5), PaperText::tr("a pretty good card"), columnType);
        canvas.text(takeBottom(box, 11), words::cardName(card),
                    {.size = 7.5, .face = Face::Marker, .align = Qt::AlignCenter, .fit = Fit::Line});
        canvas.drawing(inset(box, 1, 1), art::drawing(card));
    };
}

Page colourFace(Colour colour)
{
    return [colour](Canvas &canvas) {
        QRectF box = inset(canvas.rect(), 9, 13);
        const QString caption = colour == Colour::Green
            ? PaperText::tr("the best colour, %1").arg(words::signedNumber(bestcard::greenBonus))
            : PaperText::tr("a pretty good colour");
        canvas.text(takeBottom(box, 5), caption, columnType);
        canvas.text(takeBottom(box, 11), words::colourName(colour),
                    {.size = 7.5, .face = Face::Marker, .align = Qt::AlignCenter, .fit = Fit::Line});
        canvas.frame(centred(box, {33, 33}), stroke(2, art::hue(colour).rgb()), 7);
        canvas.colour(centred(box, {20, 20}), colour);
    };
}

/// In the middle of the page, so that it falls on itself when the sheet is turned over.
QRectF cardGrid(const Canvas &canvas, int rows)
{
    return centred(canvas.rect(), {cardColumns * cardSlot.width(), rows * cardSlot.height()});
}

/// A cross at every corner, so that each strip that is cut off keeps its own marks, and all cards have the same.
void drawCropMarks(Canvas &canvas, const QRectF &grid, int rows)
{
    constexpr QPointF across(4, 0);
    constexpr QPointF down(0, 4);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= cardColumns; ++column) {
            const QPointF corner = grid.topLeft() + QPointF(column * cardSlot.width(), row * cardSlot.height());
            canvas.line(corner - across, corner + across, stroke(0.2));
            canvas.line(corner - down, corner + down, stroke(0.2));
        }
    }
}

struct KitCard {
    Page face;
    QString back; ///< A drawing. The two piles have different ones, so that they do not get mixed.
};

void addCardSheet(Flow &flow, const QList<KitCard> &cards, Sides sides)
{
    const int rows = int(cards.size()) / cardColumns;
    flow.addBarePage([=](Canvas &canvas) {
        const QRectF grid = cardGrid(canvas, rows);
        drawCropMarks(canvas, grid, rows);
        for (qsizetype index = 0; index < cards.size(); ++index)
            canvas.sideways(cellOf(grid, cardColumns, rows, index), cards[index].face);
    });
    if (sides == Sides::FrontsOnly)
        return;
    // Backs have no crop marks: a printer's drift would put them on some cards and not on others.
    flow.addBarePage([=](Canvas &canvas) {
        for (qsizetype index = 0; index < cards.size(); ++index) {
            // Turning the sheet over swaps its two columns.
            canvas.sideways(cellOf(cardGrid(canvas, rows), cardColumns, rows, index ^ 1),
                            [&](Canvas &card) { card.drawing(card.rect(), cards[index].back, greyInk); });
        }
    });
}

void addCards(Flow &flow, Sides sides)
{
    QList<KitCard> cards;
    for (int card = 0; card <= int(Card::Best); ++card)
        cards.append({cardFace(Card(card)), "marks/back"});
    for (const Colour colour : bestcard::colourDeck)
        cards.append({colourFace(colour), "marks/colour-back"});
    for (qsizetype first = 0; first < cards.size(); first += cardsPerSheet)
        addCardSheet(flow, cards.mid(first, cardsPerSheet), sides);
}

void addBestCardRules(Flow &flow, const std::optional<Setup> &rules)
{
    constexpr GameKind game = GameKind::BestCard;
    addMasthead(flow, game, PaperText::tr("one card is the best card. the others are pretty good."),
                PaperText::tr("5 to 9 players\nabout 30 minutes"));
    flow.skip(3);
    addLesson(flow, game, words::lesson(game, rules), flow.room());
}

void drawGallery(Canvas &canvas, const QRectF &box)
{
    for (int card = 0; card < bestcard::prettyGoodCards; ++card) {
        QRectF cell = inset(cellOf(box, 5, 4, card), 2, 3);
        canvas.text(takeBottom(cell, 6), words::cardName(Card(card)),
                    {.size = 3.8, .face = Face::Marker, .align = Qt::AlignCenter, .fit = Fit::Line});
        canvas.drawing(centred(cell, {20, 20}), art::drawing(Card(card)));
    }
}

/// It also fills the back of the rules, so that each sheet of cards starts on a front.
void addAssembly(Flow &flow, Sides sides)
{
    constexpr GameKind game = GameKind::BestCard;
    flow.newPage();
    addMasthead(flow, game, PaperText::tr("making the kit"));
    addBullets(
        flow,
        {sides == Sides::Both
             ? PaperText::tr("print at actual size, on both sides, flipped on the long edge. use card that you "
                             "cannot see through.")
             : PaperText::tr("print at actual size, on one side. use card that you cannot see through, and keep the "
                             "colours in a pile of their own."),
         PaperText::tr("cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve."),
         PaperText::tr("you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one "
                       "away. it is the best card."),
         PaperText::tr("the ballots on the last page are for hidden votes. pointing also works.")});
    addHeading(flow, game, PaperText::tr("the pretty good cards"));
    flow.add(std::min(flow.room(), 160.0), drawGallery);
}

void drawBallot(Canvas &canvas, QRectF box)
{
    box = inset(box, 4.5, 3.5);
    canvas.text(takeTop(box, 7), Text::tr("where is the best card?"),
                {.size = 4, .face = Face::Marker, .fit = Fit::Line});
    const QStringList lines{PaperText::tr("player:"), words::choiceName(bestcard::Choice::centre(), {}),
                            words::choiceName(bestcard::Choice::noVote(), {}), PaperText::tr("from:")};
    for (int index = 0; index < lines.size(); ++index) {
        QRectF row = cellOf(box, 1, int(lines.size()), index);
        const bool signature = index == lines.size() - 1;
        if (!signature) {
            canvas.frame(centred(takeLeft(row, 3.4), {3.4, 3.4}), stroke(0.3), 0.7);
            takeLeft(row, 2);
        }
        canvas.text(row, lines[index], {.size = 3, .fit = Fit::Line, .ink = signature ? greyInk : blackInk});
        if (index == 0 || signature)
            canvas.underline(inset(row, 0, 0.6), hairline());
    }
}

void drawBallots(Canvas &canvas, const QRectF &box)
{
    constexpr int columns = 3;
    constexpr int rows = 6;
    canvas.frame(box, cutLine());
    for (int index = 0; index < columns * rows; ++index) {
        const QRectF slip = cellOf(box, columns, rows, index);
        drawBallot(canvas, slip);
        if (index % columns > 0)
            canvas.line(slip.topLeft(), slip.bottomLeft(), cutLine());
        if (index >= columns)
            canvas.line(slip.topLeft(), slip.topRight(), cutLine());
    }
}

} // namespace

Document bestCardKit(const std::optional<Setup> &rules, Paper paper, Sides sides)
{
    Flow flow(GameKind::BestCard, Text::tr("best card! kit"), paper);
    addBestCardRules(flow, rules);
    addAssembly(flow, sides);
    // A long translation may take another page, which must not part the cards from their backs.
    if (sides == Sides::Both && flow.pageCount() % 2 != 0)
        flow.newPage();
    addCards(flow, sides);
    flow.newPage();
    flow.add(flow.room(), drawBallots);
    Document document = flow.finish();
    document.twoSided = sides == Sides::Both;
    return document;
}

} // namespace goodcard::printing
