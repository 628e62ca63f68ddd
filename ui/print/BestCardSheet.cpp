#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/print/BestCardPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

using bestcard::Choice;
using bestcard::RoundView;

constexpr qreal roundHeight = 7.4;
constexpr qreal roundHeaderHeight = 14;
constexpr int seatsAcross = 10;
constexpr Face figureFace = Face::Display;

/// The rounds of the seats that fit across one page.
class RoundTable {
public:
    RoundTable(const bestcard::PublicView &table, Seat first, int count)
        : m_names(table.names)
        , m_first(first)
        , m_count(count)
        , m_green(table.rules.bestColour)
    {
    }

    void drawHeader(Canvas &canvas, const QRectF &box) const
    {
        const Cells cells = rule(canvas, box);
        canvas.text(inset(cells.number, 0.3), PaperText::tr("round"), columnType);
        canvas.text(inset(cells.verdict, 1), PaperText::tr("the table said"), columnType);
        canvas.text(inset(cells.place, 1), PaperText::tr("where it was"), columnType);
        if (m_green)
            canvas.text(inset(cells.green, 1), words::colourName(bestcard::Colour::Green), columnType);
        for (int column = 0; column < m_count; ++column) {
            canvas.text(inset(seatCell(cells, column), 0.7, 0.6), m_names[m_first + column],
                        {.size = 3.8, .face = Face::Marker, .align = Qt::AlignCenter});
        }
        canvas.underline(box, stroke(0.5));
    }

    void drawEmpty(Canvas &canvas, const QRectF &box, int number) const
    {
        const Cells cells = rule(canvas, box);
        drawNumber(canvas, cells, QString::number(number));
        for (int column = 0; column < m_count; ++column) {
            const QRectF cell = seatCell(cells, column);
            const qreal x = cell.left() + (cell.width() * 0.45);
            canvas.line({x + 0.8, cell.top() + 1.6}, {x - 0.8, cell.bottom() - 1.6}, hairline());
        }
    }

    void drawRound(Canvas &canvas, const QRectF &box, const RoundView &round) const
    {
        constexpr Type type{.size = 2.9, .fit = Fit::Shorten};
        Cells cells = rule(canvas, box);
        drawNumber(canvas, cells, QString::number(round.number) + (round.corrected ? "*" : ""));
        canvas.text(inset(cells.verdict, 1, 0.3), words::choiceName(round.verdict, m_names),
                    {.size = type.size, .fit = round.verdict.kind == Choice::Player ? Fit::Shorten : Fit::Wrap});
        if (round.bestCard) {
            if (round.verdict == *round.bestCard)
                drawTick(canvas, takeRight(cells.place, 3.4));
            canvas.text(inset(cells.place, 1), words::choiceName(*round.bestCard, m_names), type);
        }
        if (m_green && round.green)
            canvas.text(inset(cells.green, 1), m_names.value(*round.green), type);
        if (!round.counted) {
            canvas.text(inset(cells.seats, 1), round.voided ? PaperText::tr("void") : PaperText::tr("not counted"),
                        columnType);
        }
        for (int column = 0; column < m_count; ++column) {
            if (const std::optional<bestcard::Points> points = round.points.value(m_first + column))
                drawPoints(canvas, seatCell(cells, column), points->sum(), round.totals[m_first + column]);
        }
    }

    void drawAdjustment(Canvas &canvas, const QRectF &box, const bestcard::AdjustmentView &adjustment, int total) const
    {
        const Cells cells = cellsOf(box);
        ruleSeats(canvas, box, cells);
        canvas.text(inset(cells.verdict.united(cells.green), 1), Text::tr("adjusted by the host"), captionType);
        drawPoints(canvas, seatCell(cells, adjustment.seat - m_first), adjustment.by, total);
    }

    bool has(Seat seat) const { return seat >= m_first && seat < m_first + m_count; }

private:
    struct Cells {
        QRectF number, verdict, place, green, seats;
    };

    Cells cellsOf(QRectF box) const
    {
        const qreal wide = m_count > 7 ? 19 : 24;
        return {takeLeft(box, 9), takeLeft(box, wide), takeLeft(box, wide + 2),
                takeLeft(box, m_green ? wide - 4 : 0.01), box};
    }

    QRectF seatCell(const Cells &cells, int column) const { return cellOf(cells.seats, m_count, 1, column); }

    void ruleSeats(Canvas &canvas, const QRectF &box, const Cells &cells) const
    {
        canvas.underline(box, hairline());
        for (int column = 0; column < m_count; ++column) {
            const QRectF cell = seatCell(cells, column);
            canvas.line(cell.topLeft(), cell.bottomLeft(), stroke(column == 0 ? 0.4 : 0.15, greyInk));
        }
    }

    Cells rule(Canvas &canvas, const QRectF &box) const
    {
        const Cells cells = cellsOf(box);
        for (const QRectF &cell : {cells.number, cells.verdict, cells.place})
            canvas.line(cell.topRight(), cell.bottomRight(), hairline());
        ruleSeats(canvas, box, cells);
        return cells;
    }

    static void drawNumber(Canvas &canvas, const Cells &cells, const QString &number)
    {
        canvas.text(inset(cells.number, 0.5), number,
                    {.face = figureFace, .align = Qt::AlignCenter, .fit = Fit::Line, .ink = greyInk});
    }

    static void drawTick(Canvas &canvas, const QRectF &box)
    {
        canvas.tick(centred(box, {2.2, 2.2}).translated(-0.4, 0));
    }

    static void drawPoints(Canvas &canvas, QRectF cell, int points, int total)
    {
        canvas.text(inset(takeLeft(cell, cell.width() * 0.45), 0.5), words::signedNumber(points),
                    {.size = 2.6, .align = atEnd, .fit = Fit::Line, .ink = greyInk});
        canvas.text(inset(cell, 0.6), words::number(total),
                    {.size = 4, .face = figureFace, .align = Qt::AlignCenter, .fit = Fit::Line});
    }

    QStringList m_names;
    Seat m_first;
    int m_count;
    bool m_green;
};

void addPlayedRounds(Flow &flow, const bestcard::PublicView &table, const RoundTable &rows)
{
    QList<int> totals(table.names.size());
    auto next = table.adjustments.cbegin();
    const auto addAdjustmentsUpTo = [&](qsizetype roundsBefore) {
        for (; next != table.adjustments.cend() && next->afterRound <= roundsBefore; ++next) {
            const int total = totals[next->seat] += next->by;
            if (rows.has(next->seat))
                flow.add(roundHeight, [=, adjustment = *next](Canvas &canvas, QRectF box) {
                    rows.drawAdjustment(canvas, box, adjustment, total);
                });
        }
    };
    for (const RoundView &round : table.rounds) {
        addAdjustmentsUpTo(round.number - 1);
        flow.add(roundHeight, [=](Canvas &canvas, QRectF box) { rows.drawRound(canvas, box, round); });
        totals = round.totals;
    }
    addAdjustmentsUpTo(table.rounds.size());
}

/// At least a few, and then as many as leave `reserved` at the foot of the page.
void addEmptyRounds(Flow &flow, const RoundTable &rows, int first, qreal reserved)
{
    for (int number = first; number < first + 3 || flow.room() < reserved || flow.room() >= reserved + roundHeight;
         ++number)
        flow.add(roundHeight, [=](Canvas &canvas, QRectF box) { rows.drawEmpty(canvas, box, number); });
}

void drawStandings(Canvas &canvas, const QRectF &box, const bestcard::PublicView &table)
{
    const bool played = !table.rounds.isEmpty() || !table.adjustments.isEmpty() || table.over;
    const Standings ranked = byRank(table.standings);
    const int count = int(table.names.size());
    for (int place = 0; place < count; ++place) {
        QRectF row = cellOf(box, 1, std::max(count, 7), place);
        const Type type{.size = std::min(3.8, row.height() * 0.7), .face = Face::Marker, .fit = Fit::Line};
        canvas.underline(row, hairline());
        if (!played) {
            canvas.text(row.adjusted(0, 0, -10, 0), table.names[place], type);
            continue;
        }
        const Standing &standing = ranked[place];
        canvas.text(takeLeft(row, 6), standing.left ? QStringLiteral("–") : QString::number(standing.rank), columnType);
        const QRectF key = inset(takeRight(row, 10), 1.5);
        canvas.line({key.left(), key.center().y()}, {key.right(), key.center().y()}, chartLine(place));
        canvas.text(takeRight(row, 9), words::number(standing.score),
                    {.size = type.size, .face = figureFace, .align = atEnd, .fit = Fit::Line});
        if (standing.winner)
            canvas.drawing(inset(takeRight(row, 6), 0.8, 0.8), "marks/crown");
        canvas.text(row, standing.name, type);
    }
}

QString roundsLegend(const bestcard::PublicView &table)
{
    QStringList notes{PaperText::tr("each box holds the round’s points, then the total.")};
    if (!table.rounds.isEmpty())
        notes.append(PaperText::tr("a tick: the table was right."));
    if (std::ranges::any_of(table.rounds, &RoundView::corrected))
        notes.append(PaperText::tr("*: corrected afterwards."));
    return notes.join(' ');
}

QString sheetSubtitle(const bestcard::PublicView &table)
{
    const int rounds = table.roundsCounted();
    if (table.over)
        return PaperText::tr("final score, after %n round(s)", nullptr, rounds);
    return rounds == 0 ? PaperText::tr("score sheet") : PaperText::tr("so far, after %n round(s)", nullptr, rounds);
}

} // namespace

Document bestCardSheet(const bestcard::PublicView &table, Paper paper)
{
    constexpr GameKind game = GameKind::BestCard;
    constexpr qreal legendHeight = 6;
    constexpr qreal chartHeight = 52;
    Flow flow(game, Text::tr("best card! score sheet"), paper);
    addMasthead(flow, game, sheetSubtitle(table),
                table.startsAt.isValid() ? words::dateAndTime(table.startsAt) : QString());
    if (table.over)
        addWinners(flow, game, table.standings);

    const int seats = int(table.names.size());
    const qreal standingsHeight = std::max(chartHeight, seats * 3.8);
    const qreal summaryHeight = legendHeight + 2 + standingsHeight + sectionGap + scoreTableHeight;
    const int tables = (seats + seatsAcross - 1) / seatsAcross;
    for (int index = 0; index < tables; ++index) {
        const Seat first = seats * index / tables;
        const RoundTable rows(table, first, (seats * (index + 1) / tables) - first);
        flow.skip(index == 0 ? 0 : sectionGap);
        flow.beginTable(roundHeaderHeight, [rows](Canvas &canvas, QRectF box) { rows.drawHeader(canvas, box); });
        addPlayedRounds(flow, table, rows);
        if (!table.over)
            addEmptyRounds(flow, rows, int(table.rounds.size()) + 1, tables == 1 ? summaryHeight : 0);
        flow.endTable();
    }
    flow.add(legendHeight, [=](Canvas &canvas, QRectF box) { canvas.text(box, roundsLegend(table), captionType); });
    flow.skip(2);
    if (flow.room() < standingsHeight + sectionGap + scoreTableHeight)
        flow.newPage();
    // A finished match may leave room for a taller chart.
    const qreal spare = std::clamp(flow.room() - standingsHeight - sectionGap - scoreTableHeight, 0.0, 28.0);
    flow.add(standingsHeight + spare, [=](Canvas &canvas, QRectF box) {
        drawStandings(canvas, takeLeft(box, 80), table);
        drawChart(canvas, box.adjusted(4, 0, 0, 0), table);
    });
    flow.skip(sectionGap);
    flow.add(scoreTableHeight,
             [rules = table.rules](Canvas &canvas, QRectF box) { drawScoreTable(canvas, box, rules); });
    return flow.finish();
}

} // namespace goodcard::printing
