#include "core/common/NameList.h"

#include "core/common/Codecs.h"
#include "core/common/NameCells.h"
#include "core/common/Text.h"

#include <QSet>

#include <algorithm>

namespace goodcard::namelist {

namespace {

using std::ranges::any_of;
using std::ranges::count_if;

QString isOnePlayer(const QString &text)
{
    return FileText::tr("Is “%1” one player?").arg(isolated(labelsFor({excerpt(text)}).first()));
}

Reading readingOf(const QList<Cell> &cells)
{
    static const auto number = pattern(R"(^#?(\d+) )");
    // Addresses and numbers stand for names, unless there is one to each name.
    const auto isBare = [](const Cell &cell) { return cell.name.isEmpty() && !cell.contact.isEmpty(); };
    const auto lacksContact = [](const Cell &cell) { return !cell.name.isEmpty() && cell.contact.isEmpty(); };
    const bool standIn = count_if(cells, isBare) != count_if(cells, lacksContact);
    const bool isCounted = count_if(cells, [](const Cell &cell) { return cell.name.contains(number); }) > 1;
    const bool hasNames = any_of(cells, [](const Cell &cell) { return !cell.name.isEmpty(); });
    QHash<QString, int> bearers;
    for (const Cell &cell : cells)
        ++bearers[cell.name];
    Reading reading;
    int counted = 0;
    for (const Cell &cell : cells) {
        QString name = standIn && isBare(cell) ? cell.contact.section('@', 0, 0) : cell.name;
        // A remark tells namesakes apart.
        if (!cell.name.isEmpty() && bearers[cell.name] > 1 && cell.pasted.endsWith(')'))
            name = cell.pasted.sliced(std::max(cell.pasted.indexOf(name), qsizetype(0)));
        if (isCounted && number.match(name).capturedView(1).toInt() == counted + 1) {
            name.remove(number);
            ++counted;
        }
        if (!cell.pasted.isEmpty())
            reading.entries.append({.name = name.isEmpty() && !hasNames ? cell.pasted : name, .pasted = cell.pasted});
    }
    return reading;
}

/// Each cell is a player. "And" ends a list in "Ann, Ben and Carla", but not surely in "João Costa e Silva", nor on
/// a line of its own, which may be a team's.
NameList asList(const QList<Row> &rows)
{
    // The short ones only in lower case: Y may be an initial. Between kana, と is a part of a name.
    static const QString sure = remark
        + QStringLiteral(R"((*SKIP)(*F)|(?:^| )(?:(?i:and|und)|et|y|e|[&/]|\+(?! \d)|و) | ed (?=[AEIOU])| (?=@))"
                         R"(|(?<=[\p{Han}\p{Katakana}ー])と(?=[\p{Han}\p{Katakana}]))");
    static const auto conjunction = pattern(sure);
    // Arabic writes its "and" on to the next name, but names begin with that letter too.
    static const auto orWaw = pattern(sure + R"(| و(?=\p{Arabic}))");
    static const auto surname = pattern(R"(\S \S++ [ey] \S++$)");
    QList<Cell> fewest;
    QList<Cell> most;
    QString question;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells) {
            const bool endsList = &cell == &row.cells.last() && (hasColumns(row) || rows.size() == 1);
            const bool isSure = (endsList && !cell.name.contains(surname)) || cell.pasted.startsWith('@');
            fewest += isSure ? split(cell, conjunction) : QList{cell};
            const bool mayHaveWaw = endsList && (hasColumns(row) || cell.name.count(" و") > 1);
            const QList<Cell> parts = split(cell, mayHaveWaw ? orWaw : conjunction);
            most += parts;
            if (question.isEmpty() && parts.size() > (isSure ? split(cell, conjunction).size() : 1))
                question = isOnePlayer(cell.name);
        }
    }
    return {.readings = {readingOf(fewest), readingOf(most)}, .question = question};
}

/// Each row is a player, whose name is in these columns.
Reading columnsOf(const QList<Row> &rows, const Columns &columns, const Row &titles)
{
    const auto joined = [&](const Row &row) {
        const auto part = [&](std::size_t index) { return row.cells.value(columns.at(index)); };
        Cell whole = part(1);
        const auto isInIt = [&](const Cell &half) {
            return !half.name.isEmpty() && (' ' + whole.name + ' ').contains(' ' + half.name + ' ');
        };
        if (!isInIt(part(0)) && !isInIt(part(2))) {
            whole.name = QStringList{part(0).name, whole.name, part(2).name}.join(' ').simplified();
            whole.pasted = QStringList{part(0).pasted, whole.pasted, part(2).pasted}.join(' ').simplified();
        }
        return whole;
    };
    QList<Cell> cells;
    for (const Row &row : rows)
        cells.append(joined(row));
    Reading reading = readingOf(cells);
    reading.column = joined(titles).pasted;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (cells[row].pasted.isEmpty() && !reading.entries.isEmpty())
            reading.entries.append({.name = {}, .pasted = rows[row].pasted});
    }
    return reading;
}

/// The column of names is plain if its title says so, or if those after it hold only figures, remarks or repeats.
NameList asTable(const QList<Row> &rows, const Row &titles)
{
    const auto isCapitalized = [](const QString &name) { return name.front().isLetter() && !name.front().isLower(); };
    const QString whichColumn = FileText::tr("Which column has the names?");
    QList<qsizetype> worded;
    QList<Reading> figures;
    NameList list;
    for (qsizetype column = 0; any_of(rows, [&](const Row &row) { return column < row.cells.size(); }); ++column) {
        const Reading reading = columnsOf(rows, {-1, column, -1}, titles);
        if (!any_of(rows, [&](const Row &row) { return !row.cells.value(column).name.isEmpty(); })) {
            figures.append(reading);
            continue;
        }
        const QStringList names = reading.names();
        const bool mayBeNames =
            QSet(names.begin(), names.end()).size() * 3 > names.size() * 2 && any_of(names, isCapitalized);
        if (!worded.isEmpty() && (mayBeNames || !any_of(list.readings.first().names(), isCapitalized)))
            list.question = whichColumn;
        worded.append(column);
        list.readings.append(reading);
    }
    if (const auto columns = nameColumns(titles); std::ranges::max(columns) >= 0) {
        list.readings.prepend(columnsOf(rows, columns, titles));
        list.question = list.readings.first().names().isEmpty() ? whichColumn : QString();
    } else if (worded.size() > 1 && titles.cells.isEmpty()) {
        QList<Row> named = rows;
        for (Row &row : named)
            row.cells.removeIf(std::mem_fn(&Cell::isFigure));
        list.readings << columnsOf(rows, {worded[0], -1, worded[1]}, titles) << asList(named).readings.first();
    }
    if (list.question.isEmpty())
        list.readings += figures;
    return list;
}

NameList read(const QList<Row> &rows, const QList<Row> &titles)
{
    const Row above = titles.isEmpty() || !hasColumns(titles.last()) ? Row() : titles.last();
    const bool isTitled = std::ranges::max(nameColumns(above)) >= 0 && rows.first().cells.size() > 1;
    const bool runsOn =
        rows.size() > 1 && rows.first().pasted.endsWith(',') && rows.first().cells.size() != rows.last().cells.size();
    const bool isTable = isTitled || (rows.size() > 1 && any_of(rows, hasColumns) && !runsOn);
    NameList list = isTable ? asTable(rows, above) : asList(rows);
    for (Reading &reading : list.readings) {
        for (const Row &title : titles)
            reading.entries.append({.name = {}, .pasted = title.pasted});
    }
    return list;
}

NameList readAll(QList<Row> rows)
{
    const QList<Row> titles = takeTitles(rows);
    NameList list = read(rows, titles);
    if (titles.isEmpty() && mayHaveTitle(rows)) {
        const Reading withIt = list.readings.first();
        list = read(rows.sliced(1), {rows.first()});
        list.readings.insert(1, withIt);
        if (list.question.isEmpty())
            list.question = isOnePlayer(rows.first().pasted);
    }
    return list;
}

} // namespace

} // namespace goodcard::namelist

namespace goodcard {

QStringList Reading::names() const
{
    QStringList names;
    for (const Entry &entry : entries) {
        if (!entry.name.isEmpty())
            names.append(entry.name);
    }
    return names;
}

Result<NameList> readNameList(const QString &text)
{
    constexpr int maxRowsOrCells = 200;
    const auto isTooWide = [](const namelist::Row &row) { return row.cells.size() > maxRowsOrCells; };
    const auto rows = namelist::rowsOf(text.size() > maxNameListLength ? QString() : text);
    if (text.size() > maxNameListLength || rows.size() > maxRowsOrCells || std::ranges::any_of(rows, isTooWide))
        return failure(FileText::tr("That is too much text for a list of names."));
    if (rows.isEmpty())
        return NameList{.readings = {Reading()}};
    NameList list = namelist::readAll(rows);
    const QStringList likeliest = list.readings.first().names();
    QSet<QStringList> seen;
    list.readings.removeIf([&](const Reading &reading) {
        const qsizetype before = seen.size();
        seen.insert(reading.names());
        return seen.size() == before || reading.names().isEmpty() || !std::ranges::all_of(reading.names(), isValidName);
    });
    const auto tooLong = std::ranges::find_if_not(likeliest, isValidName);
    if (tooLong != likeliest.end() && (list.question.isEmpty() || list.readings.isEmpty()))
        return failure(FileText::tr("“%1…” is too long: a name has at most 64 characters.").arg(excerpt(*tooLong)));
    if (list.readings.isEmpty())
        list.readings.append(Reading());
    if (list.readings.size() == 1)
        list.question.clear();
    return list;
}

} // namespace goodcard
