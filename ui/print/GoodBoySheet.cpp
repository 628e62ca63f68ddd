#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/print/GoodBoyPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

// Rows for a pencil are taller than printed ones.
constexpr qreal blankPlayerHeight = 10.5;
constexpr qreal playerHeight = 9;
constexpr qreal blankLineHeight = 7;
constexpr qreal storyTimeWidth = 42;
constexpr qreal storyNumberWidth = 11;
constexpr int blankPlayers = 10;

struct PlayerCells {
    PlayerCells(QRectF box, int boxes)
        : place(takeLeft(box, 11))
        , state(takeRight(box, 27))
        , catches(takeRight(box, 19))
        , marks(takeRight(box, std::clamp(boxes * 10.0, 16.0, 58.0)))
        , name(inset(box, 2))
    {
    }
    QRectF place, state, catches, marks, name;
};

QString stateOf(const goodboy::PublicView &table, const Standing &standing)
{
    if (standing.left)
        return Text::tr("Left the match");
    if (standing.winner)
        return PaperText::tr("Winner");
    if (standing.out)
        return PaperText::tr("Out of the match");
    return !table.over && table.card->handler == standing.seat ? PaperText::tr("Has the card") : QString();
}

void drawPlayer(Canvas &canvas, const QRectF &box, const goodboy::PublicView &table, const Standing &standing)
{
    constexpr Type figure{.size = 4.6, .face = Face::Display, .align = Qt::AlignCenter, .fit = Fit::Line};
    const PlayerCells cells(box, table.rules.marksToLose);
    drawBone(canvas, inset(cells.name, 0, 0.5), standing.winner ? stroke(0.6) : stroke(0.25, greyInk));
    canvas.text(inset(cells.name, 5), standing.name, figure);
    drawMarkBoxes(canvas, cells.marks, table.rules.marksToLose, standing.score, standing.seat);
    if (!table.card) {
        for (const QRectF &cell : {cells.place, cells.catches, cells.state})
            canvas.underline(inset(cell, 2, 1.5), hairline());
        return;
    }
    if (standing.winner)
        canvas.drawing(centred(cells.place, {7, 7}), "marks/crown");
    else if (!standing.left)
        canvas.text(cells.place, QString::number(standing.rank), figure);
    // Totals from the printed card may come without the catches.
    if (table.card->handler || table.card->catches.count(0) < table.card->catches.size())
        canvas.text(cells.catches, QString::number(table.card->catches.value(standing.seat)), figure);
    canvas.text(cells.state, stateOf(table, standing), {.size = 3, .align = Qt::AlignCenter});
}

Standings playerRows(const goodboy::PublicView &table)
{
    if (table.card)
        return table.over ? byRank(table.card->standings) : table.card->standings;
    Standings rows;
    for (const QString &name : table.names)
        rows.append({.name = name});
    rows.resize(rows.isEmpty() ? blankPlayers : rows.size() + 1);
    return rows;
}

void addPlayers(Flow &flow, const goodboy::PublicView &table)
{
    flow.beginTable(7, [boxes = table.rules.marksToLose](Canvas &canvas, QRectF box) {
        takeBottom(box, 1.5);
        const PlayerCells cells(box, boxes);
        canvas.text(cells.place, PaperText::tr("Place"), columnType);
        canvas.text(cells.name, PaperText::tr("Player"), columnType);
        canvas.text(cells.marks, Text::tr("X’s"), columnType);
        canvas.text(cells.catches, Text::tr("Catches"), columnType);
        canvas.underline(box, stroke(0.5));
    });
    const Standings rows = playerRows(table);
    const qreal height = table.card ? playerHeight : blankPlayerHeight;
    for (const Standing &standing : rows)
        flow.add(height, [=](Canvas &canvas, QRectF box) { drawPlayer(canvas, box, table, standing); });
    flow.endTable();
}

/// `label` stands in the margin: a time, or a step's number.
void addStoryLine(Flow &flow, qreal marginWidth, const QString &label, const QString &sentence)
{
    const qreal height =
        sentence.isEmpty() ? blankLineHeight : heightOf(sentence, flow.width() - marginWidth - 2, {}) + 1;
    flow.add(height, [=](Canvas &canvas, QRectF box) {
        canvas.underline(box, hairline());
        const QRectF margin = takeLeft(box, marginWidth);
        canvas.line(margin.topRight(), margin.bottomRight(), hairline());
        canvas.text(margin.adjusted(0, 0, -2, 0), label, captionType);
        canvas.text(box.adjusted(2, 0, 0, 0), sentence);
    });
}

void addStory(Flow &flow, const goodboy::PublicView &table)
{
    const QList<goodboy::Event> events = table.card ? table.card->events : QList<goodboy::Event>();
    if (events.isEmpty() && (table.over || flow.room() < 35))
        return;
    addHeading(flow, GameKind::GoodBoy, Text::tr("Where the card went"));
    // A told story has an order, and no times.
    const bool timed = !table.over || std::ranges::any_of(events, [](const goodboy::Event &event) {
        return event.fact.entry > 0 && event.time.isValid();
    });
    const qreal margin = timed ? storyTimeWidth : storyNumberWidth;
    flow.beginTable(5.5, [=](Canvas &canvas, QRectF box) {
        canvas.underline(box, stroke(0.5));
        canvas.text(takeLeft(box, margin + 2), timed ? PaperText::tr("When") : QString(), captionType);
        canvas.text(box, PaperText::tr("What happened"), captionType);
    });
    for (qsizetype index = 0; index < events.size() && !flow.isTooLong(); ++index) {
        const goodboy::Event &event = events[index];
        const QString time = event.time.isValid() ? words::dateAndTime(event.time) : QString();
        addStoryLine(flow, margin, timed ? time : QString::number(index + 1), words::storyLine(event, table.names));
    }
    while (!table.over && flow.room() >= blankLineHeight)
        addStoryLine(flow, margin, {}, {});
    flow.endTable();
}

/// The secret card runs on honour, so its result says who withdrew an entry and who read it.
QStringList honourNotes(const goodboy::FinalView &result)
{
    const QStringList &names = result.table.names;
    QStringList notes;
    for (const goodboy::Fact &fact : result.withdrawn)
        notes.append(PaperText::tr("Withdrawn: %1").arg(words::event({.fact = fact}, names)));
    QMap<Seat, int> readings;
    for (const goodboy::Reading &reading : result.readings)
        ++readings[reading.seat];
    QStringList readers;
    for (auto reader = readings.cbegin(); reader != readings.cend(); ++reader) {
        readers.append(PaperText::tr("%1 read the card %n time(s).", nullptr, reader.value())
                           .arg(isolated(names.value(reader.key()))));
    }
    if (!readers.isEmpty())
        notes.append(readers.join(' '));
    return notes;
}

QString datesOf(const goodboy::PublicView &table, const goodboy::FinalView *result)
{
    QStringList lines;
    if (table.startsAt.isValid())
        lines.append(PaperText::tr("Started: %1").arg(words::dateAndTime(table.startsAt)));
    if (!table.over)
        lines.append(deadlineText(table));
    else if (result && result->endedAt.isValid())
        lines.append(PaperText::tr("Ended: %1").arg(words::dateAndTime(result->endedAt)));
    return lines.join('\n');
}

} // namespace

Document goodBoySheet(const goodboy::PublicView &table, const goodboy::FinalView *result, Paper paper)
{
    constexpr GameKind game = GameKind::GoodBoy;
    Flow flow(game, Text::tr("Good Boy! score sheet"), paper);
    addMasthead(flow, game, table.over ? Text::tr("Final score") : PaperText::tr("Score sheet"),
                datesOf(table, result));
    if (table.over)
        addWinners(flow, game, table.card->standings);
    addPlayers(flow, table);
    flow.skip(2);
    addBullets(flow, houseRules(table.rules) + (result ? words::honours(*result) : QStringList()));
    // Once nobody plays by them, the commands give their room to the story.
    if (!table.over)
        addCommands(flow, table.commands, 9);
    else if (!table.commands.isEmpty())
        addBullets(flow, {PaperText::tr("The commands: %1").arg(words::nameList(table.commands))});
    addStory(flow, table);
    if (const QStringList notes = result ? honourNotes(*result) : QStringList(); !notes.isEmpty()) {
        addHeading(flow, game, PaperText::tr("For the record"));
        addBullets(flow, notes);
    }
    return flow.finish();
}

} // namespace goodcard::printing
