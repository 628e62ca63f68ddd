#include "core/common/NameCells.h"

#include <algorithm>

namespace goodcard::namelist {

namespace {

qsizetype wordsIn(const Row &row)
{
    return std::ranges::max(row.cells, {}, [](const Cell &cell) { return cell.name.count(' '); }).name.count(' ') + 1;
}

/// "What is your name?", but not "Player 1".
const QRegularExpression &saysName()
{
    static const auto title = pattern(QStringLiteral(R"(^(?=\D*+$).*\b%1\b.*)").arg(nameTitle));
    return title;
}

bool startsWithLetter(const Row &row)
{
    return row.pasted.front().isLetter();
}

/// Whether the first row says "name", or has a word where all the others have figures. No title comes again below.
bool titlesColumns(const QList<Row> &rows)
{
    const QList<Row> below = rows.sliced(1);
    const Columns named = nameColumns(rows.first());
    for (qsizetype column = 0; column < rows.first().cells.size(); ++column) {
        const QString &word = rows.first().cells[column].name;
        const auto hasFigure = [&](const Row &row) { return row.cells.value(column).isFigure(); };
        const auto repeatsIt = [&](const Row &row) { return row.cells.value(column).name == word; };
        const bool isTitle = word.contains(saysName()) || std::ranges::count(named, column) > 0
            || (!word.isEmpty() && !word.front().isLower() && below.size() > 1
                && std::ranges::all_of(below, hasFigure));
        if (isTitle && std::ranges::none_of(below, repeatsIt))
            return true;
    }
    return false;
}

/// How many rows at the top are unlike those below: down to the titles of columns, or to where the marks begin.
qsizetype countTitles(const QList<Row> &rows)
{
    static const auto title = pattern(QStringLiteral("^%1$").arg(nameTitle));
    // A number, or a sign that does not come again at the end, as around *Saturday*.
    static const std::array marks{pattern(R"(^\W?\d++\PL)"), pattern(R"(^([^\pL"])(?!.*\1\W?$))")};
    constexpr qsizetype lowestTitle = 4;
    for (qsizetype row = 0; row < std::min(rows.size() - 1, lowestTitle); ++row) {
        const bool titlesTable = hasColumns(rows[row]) && rows[row + 1].cells.size() > 1
            && (row == 0 || rows[row - 1].filled < rows[row].filled) && titlesColumns(rows.sliced(row));
        const bool titlesList = !hasColumns(rows[row + 1]) && (row == 0 || wordsIn(rows[0]) > 1)
            && cellOf(rows[row].pasted).name.contains(title);
        if (titlesTable || titlesList)
            return row + 1;
    }
    for (const QRegularExpression &mark : marks) {
        const auto isMarked = [&](const Row &row) { return row.pasted.contains(mark); };
        const auto start = std::ranges::find_if(rows, isMarked);
        const qsizetype marked = std::ranges::count_if(rows, isMarked);
        if (marked > 1 && (start->pasted.startsWith('1') || (marked == rows.end() - start && wordsIn(rows[0]) > 1)))
            return start - rows.begin();
    }
    return 0;
}

/// The N of "Going (N)", or -1.
int countIn(const Row &row)
{
    static const auto count = pattern(R"([(（](\d{1,2})[)）]$)");
    const QRegularExpressionMatch match = count.match(row.pasted);
    return match.hasMatch() ? match.capturedView(1).toInt() : -1;
}

/// Whether the list is made of several groups, each under a title that counts it.
bool hasCountingTitles(const QList<Row> &rows)
{
    qsizetype row = 0;
    while (row < rows.size() && countIn(rows[row]) >= 0)
        row += countIn(rows[row]) + 1;
    return row == rows.size() && countIn(rows.first()) > 1 && countIn(rows.first()) + 1 < rows.size();
}

bool isTotal(const Row &row)
{
    static const auto total = pattern(R"((?i)^(?:(?:grand )?total[es]?|summe|gesamt|合計|المجموع)\W+\d)");
    return row.pasted.contains(total);
}

} // namespace

Columns nameColumns(const Row &row)
{
    // The Japanese family name comes first.
    static const auto first = pattern("(?i)first ?name|given name|vorname|prénoms?|姓");
    static const auto last = pattern("(?i)last ?name|surname|family name|nachname|nom de famille|apellidos?|cognome|"
                                     "sobrenome|名|اللقب");
    static const auto exact = pattern(QStringLiteral("%1|(?i:full name|your name|guest|gast)").arg(nameTitle));
    QStringList titles;
    for (const Cell &cell : row.cells)
        titles.append(cell.name);
    Columns columns{titles.indexOf(first), titles.indexOf(exact), titles.indexOf(last)};
    if (std::ranges::max(columns) < 0 && titles.filter(saysName()).size() == 1)
        columns[1] = titles.indexOf(saysName());
    return columns;
}

QList<Row> takeTitles(QList<Row> &rows)
{
    static const auto heading = pattern(R"([:：][*_]*$)");
    static const auto question = pattern(R"([?؟？]\W{0,4}$)");
    // Names do not end in a small word, nor tell the time.
    static const auto talk = pattern(R"(^(?:\S++ ){2,}\p{Ll}\S*(?: \d++)?$|\d:\d\d)");
    const bool isGreeting = std::ranges::none_of(rows.sliced(1), hasColumns);
    const auto isTalk = [&](const Row &row) {
        return startsWithLetter(row) && (row.cells.size() == 1 || isGreeting) && row.cells.last().name.contains(talk);
    };
    const bool talkIsRare = std::ranges::count_if(rows, isTalk) * 2 <= rows.size()
        && !std::ranges::all_of(rows, [](const Row &row) { return row.pasted.front().isLower(); });
    const qsizetype atTop = countTitles(rows);
    const bool isInGroups = hasCountingTitles(rows);
    QList<Row> titles;
    QList<Row> others;
    for (const Row &row : std::as_const(rows)) {
        const bool isTitle = titles.size() < atTop || row.pasted.contains(heading) || (talkIsRare && isTalk(row))
            || (others.isEmpty() && startsWithLetter(row) && row.pasted.contains(question))
            || (isInGroups && countIn(row) >= 0) || isTotal(row);
        (isTitle ? titles : others).append(row);
    }
    if (others.isEmpty())
        return {};
    rows = others;
    return titles;
}

bool mayHaveTitle(const QList<Row> &rows)
{
    if (rows.size() < 2 || !startsWithLetter(rows.first()))
        return false;
    const Row &top = rows.first();
    if (rows.size() > 2 && countIn(top) == rows.size() - 1)
        return true;
    const qsizetype margin = top.isSetApart && !rows[1].isSetApart ? 1 : 2;
    const auto isUnlike = [&](const Row &row) {
        return (hasColumns(row) && !hasColumns(top))
            || (rows.size() > 2 && (wordsIn(row) + margin <= wordsIn(top) || !startsWithLetter(row)));
    };
    return std::ranges::all_of(rows.sliced(1), isUnlike);
}

} // namespace goodcard::namelist
