#include "core/common/Text.h"
#include "ui/print/BestCardPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

constexpr int chartedPlayers = bestcard::maxPlayers;
constexpr int blankChartRounds = 20;
constexpr qreal chartLabelHeight = 3.4;

QString pointsFor(bestcard::Outcome outcome)
{
    using bestcard::Outcome;
    const QString others = words::signedNumber(bestcard::tablePoints(outcome, false));
    if (outcome != Outcome::HolderCaught && outcome != Outcome::HolderEscaped)
        return PaperText::tr("everyone %1").arg(others);
    return PaperText::tr("holder %1, the others %2")
        .arg(words::signedNumber(bestcard::tablePoints(outcome, true)), others);
}

QString scoringNote(const bestcard::Rules &rules)
{
    QStringList notes{Text::tr("first to %1 wins.").arg(rules.target)};
    if (rules.bestColour) {
        notes.append(PaperText::tr("with the best colour, green gets %1. voting not to vote denies it: %2.")
                         .arg(words::signedNumber(bestcard::greenBonus), pointsFor(bestcard::Outcome::NoVote)));
    }
    if (rules.floorAtZero)
        notes.append(PaperText::tr("house rule: scores never fall below zero."));
    return notes.join(' ');
}

/// 1, 2, 5, 10, 20 and so on: the first that divides `span` into no more than `steps`.
int tickStep(int span, int steps)
{
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (span / step <= steps)
                return step;
        }
    }
}

struct Plot {
    QRectF box;
    int rounds = 1;
    int low = 0;
    int high = 1;

    QPointF at(int round, int score) const
    {
        return {box.left() + (box.width() * round / rounds),
                box.bottom() - (box.height() * (score - low) / (high - low))};
    }
};

/// After each round. The last is the score now, with any adjustment since.
QList<int> totalsOf(const bestcard::PublicView &table, const Standing &standing)
{
    QList<int> totals{0};
    for (const bestcard::RoundView &round : table.rounds)
        totals.append(round.totals.value(standing.seat));
    totals.last() = standing.score;
    return totals;
}

void drawGrid(Canvas &canvas, const Plot &plot, int target)
{
    constexpr Type tick{.size = 2.3, .align = Qt::AlignCenter, .fit = Fit::Line, .ink = greyInk};
    const int scoreStep = tickStep(plot.high - plot.low, 11);
    for (int score = plot.low / scoreStep * scoreStep; score <= plot.high; score += scoreStep) {
        const QPointF start = plot.at(0, score);
        canvas.line(start, plot.at(plot.rounds, score), score == 0 ? stroke(0.25, greyInk) : hairline());
        canvas.text({start - QPointF(7, 2), QSizeF(6, 4)}, words::number(score), tick);
    }
    const int roundStep = tickStep(plot.rounds, 15);
    for (int round = 0; round <= plot.rounds; round += roundStep) {
        const QPointF foot = plot.at(round, plot.low);
        canvas.line(foot, plot.at(round, plot.high), hairline());
        if (round > 0)
            canvas.text({foot + QPointF(-3, 0.5), QSizeF(6, 3.5)}, QString::number(round), tick);
    }
    if (target <= plot.high)
        canvas.line(plot.at(0, target), plot.at(plot.rounds, target), stroke(0.5, Theme::light().green.rgb()));
}

/// Each name beside the end of its line, moved apart where lines end together.
void drawLineLabels(Canvas &canvas, const Plot &plot, const QRectF &column, Standings players, int lastRound)
{
    std::ranges::stable_sort(players, std::greater(), &Standing::score);
    qreal above = column.top() - chartLabelHeight;
    for (qsizetype index = 0; index < players.size(); ++index) {
        const QPointF end = plot.at(lastRound, players[index].score);
        const qreal lowest = column.bottom() - (qreal(players.size() - 1 - index) * chartLabelHeight);
        above = std::min(std::max(end.y(), above + chartLabelHeight), lowest);
        canvas.line(end, {column.left() + 3, above}, stroke(0.12, greyInk));
        canvas.text({column.left() + 3.6, above - 2, column.width() - 3.6, 4}, players[index].name,
                    {.size = 2.6, .fit = Fit::Shorten});
    }
}

} // namespace

void drawScoreTable(Canvas &canvas, QRectF box, const bestcard::Rules &rules)
{
    using bestcard::Outcome;
    canvas.text(takeBottom(box, 7), scoringNote(rules), {.size = 2.9, .align = Qt::AlignCenter});
    const QStringList cells{
        PaperText::tr("the best card is"), PaperText::tr("the table is right"), PaperText::tr("the table is wrong"),
        PaperText::tr("in the centre"),    pointsFor(Outcome::CentreFound),     pointsFor(Outcome::CentreMissed),
        PaperText::tr("with a player"),    pointsFor(Outcome::HolderCaught),    pointsFor(Outcome::HolderEscaped)};
    for (int index = 0; index < cells.size(); ++index) {
        const QRectF cell = cellOf(box, 3, 3, index);
        const bool heading = index < 3 || index % 3 == 0;
        canvas.text(inset(cell, 2), cells[index],
                    {.face = heading ? Face::Marker : Face::Body, .align = Qt::AlignCenter, .fit = Fit::Line});
        if (index < 6)
            canvas.underline(cell, hairline());
    }
    canvas.frame(box, stroke(0.3), 2);
}

QPen chartLine(qsizetype place)
{
    if (place >= chartedPlayers)
        return Qt::NoPen;
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const QList<QPen> weights{stroke(0.6), stroke(0.28), stroke(0.55, 0x909090)};
    QPen pen = weights[place / 3];
    pen.setStyle(dashes.at(place % 3));
    return pen;
}

void drawChart(Canvas &canvas, QRectF box, const bestcard::PublicView &table)
{
    const int played = int(table.rounds.size());
    const Standings players = played == 0 ? Standings() : byRank(table.standings).mid(0, chartedPlayers);
    box.adjust(7, 2, 0, -4);
    // Early on, the grid is for a pencil to carry on in, and the standings are the key.
    const bool labelled = table.over || played >= blankChartRounds;
    const QRectF labels = takeRight(box, labelled ? 22 : 2);
    Plot plot{.box = box,
              .rounds = labelled ? std::max(played, 1) : blankChartRounds,
              .low = labelled || table.rules.floorAtZero ? 0 : -table.rules.target,
              .high = labelled ? 1 : table.rules.target};
    QList<QList<int>> lines;
    for (const Standing &player : players) {
        lines.append(totalsOf(table, player));
        const auto [low, high] = std::ranges::minmax(lines.last());
        plot.low = std::min(plot.low, low);
        plot.high = std::max(plot.high, high);
    }
    // A target that nobody came near would squash the lines.
    if (table.rules.target <= plot.high + 10)
        plot.high = std::max(plot.high, table.rules.target);
    drawGrid(canvas, plot, table.rules.target);
    for (qsizetype place = lines.size() - 1; place >= 0; --place) {
        QPolygonF points;
        for (const int total : std::as_const(lines[place]))
            points.append(plot.at(int(points.size()), total));
        canvas.polyline(points, chartLine(place));
    }
    if (labelled)
        drawLineLabels(canvas, plot, labels, players, played);
}

} // namespace goodcard::printing
