#include "core/common/NameList.h"

#include "core/common/Codecs.h"
#include "core/common/NameCells.h"
#include "core/common/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace goodcard {

namespace {

using namelist::Cell;
using namelist::Row;

enum class Column { Other, Name, Surname };

Column columnTitled(const QString &title)
{
    static const QStringList names = namelist::nameTitles().split('|');
    static const QStringList surnames =
        QStringLiteral(
            "last name|surname|family name|nachname|nom de famille|apellido|apellidos|cognome|sobrenome|اللقب")
            .split('|');
    if (names.contains(title, Qt::CaseInsensitive))
        return Column::Name;
    return surnames.contains(title, Qt::CaseInsensitive) ? Column::Surname : Column::Other;
}

/// A first row of titles goes, and says which columns make up the name.
void followTitles(QList<Row> &rows)
{
    if (rows.size() < 2)
        return;
    QList<qsizetype> nameColumns;
    const QList<Cell> titles = rows.first().cells;
    for (const Column wanted : {Column::Name, Column::Surname}) {
        for (qsizetype column = 0; column < titles.size(); ++column) {
            if (columnTitled(titles[column].name) == wanted)
                nameColumns.append(column);
        }
    }
    if (nameColumns.isEmpty())
        return;
    rows.removeFirst();
    if (titles.size() == 1)
        return;
    for (Row &row : rows) {
        QStringList parts;
        for (const qsizetype column : std::as_const(nameColumns))
            parts.append(row.cells.value(column).name);
        row.cells = {{.name = parts.join(' ').simplified(), .quoted = true}};
    }
}

/// An address or a number beside a name is dropped. One that is all there is of a player stands for their name.
void settleContacts(QList<Row> &rows)
{
    const auto hasName = [](const Cell &cell) { return !cell.name.isEmpty(); };
    const auto isBare = [](const Cell &cell) { return cell.name.isEmpty() && !cell.contact.isEmpty(); };
    const auto isNamed = [&](const Row &row) { return std::ranges::any_of(row.cells, hasName); };
    const bool onAlternateRows = std::ranges::count_if(rows, isNamed) * 2 == rows.size();
    for (Row &row : rows) {
        const bool isRecipients =
            std::ranges::any_of(row.cells, [&](const Cell &cell) { return hasName(cell) && !cell.contact.isEmpty(); });
        const bool isMembers = rows.size() == 1 && !row.tabbed
            && std::ranges::count_if(row.cells, hasName) != std::ranges::count_if(row.cells, isBare);
        const bool standIn = isNamed(row) ? isRecipients || isMembers : !onAlternateRows;
        for (Cell &cell : row.cells) {
            if (standIn && isBare(cell))
                cell.name = cell.contact.section('@', 0, 0);
        }
        row.cells.removeIf(std::not_fn(hasName));
    }
    rows.removeIf([](const Row &row) { return row.cells.isEmpty(); });
}

/// A column of row numbers, ages or scores beside the names.
void dropNumberColumn(QList<Row> &rows)
{
    static const QRegularExpression digits(R"(^[-+]?[\d.]+$)");
    const auto isNumber = [](const Cell &cell) { return cell.name.contains(digits); };
    const auto hasBoth = [&](const Row &row) {
        return std::ranges::any_of(row.cells, isNumber) && !std::ranges::all_of(row.cells, isNumber);
    };
    if (rows.size() > 1 && std::ranges::all_of(rows, hasBoth)) {
        for (Row &row : rows)
            row.cells.removeIf(isNumber);
    }
}

/// The numbers of "1 Ana, 2 Ben", if they count up from 1.
void dropCounting(QStringList &names)
{
    static const QRegularExpression number(R"(^(\d{1,3})(?:\s+|$))");
    QStringList uncounted;
    int counted = 0;
    for (const QString &name : std::as_const(names)) {
        const QRegularExpressionMatch match = number.match(name);
        const bool counts = match.hasMatch() && match.capturedView(1).toInt() == counted + 1;
        counted += counts ? 1 : 0;
        uncounted.append(counts ? name.sliced(match.capturedLength()) : name);
    }
    uncounted.removeAll(QString());
    if (counted > 1 && !uncounted.isEmpty())
        names = uncounted;
}

QStringList splitAtAnd(const QString &cell)
{
    // The short ones only in lower case: Y may be an initial. Between kana, と is a part of a name.
    static const QRegularExpression conjunction(R"((?:^| )(?:(?i:and|und)|et|y|e|&|\+|و) | ed (?=[AEIOU]))"
                                                R"(|(?<=[\p{Han}\p{Katakana}ー])と(?=[\p{Han}\p{Katakana}]))");
    static const QRegularExpression fullStop(R"((?<=\pL{3})[.!]$)");
    QStringList names = cell.split(conjunction, Qt::SkipEmptyParts);
    if (names != QStringList(cell))
        names.last().remove(fullStop);
    return names;
}

/// Arabic writes its "and" on to the next name, but names begin with that letter too. So this is only ever a reading.
QString withWawApart(QString cell, bool followsOthers)
{
    static const QRegularExpression joined(R"( و(?=\p{Arabic}))");
    return followsOthers || cell.count(joined) > 1 ? cell.replace(joined, " و ") : cell;
}

QStringList splitAtMentions(const QString &cell)
{
    static const QRegularExpression mention(R"((?:^| )@~? ?)");
    return cell.startsWith('@') ? cell.split(mention, Qt::SkipEmptyParts) : QStringList(cell);
}

/// "And" ends a list in "Ann, Ben and Carla". Anywhere else it may be part of a team's name, or of "Ortega y Gasset".
enum class And { EndsAList, AlwaysSplits };

QStringList eachCell(const QList<Row> &rows, And conjunction)
{
    QStringList names;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells) {
            if (cell.quoted) {
                names.append(cell.name);
                continue;
            }
            const bool endsList =
                &cell == &row.cells.last() && !row.tabbed && (row.cells.size() > 1 || rows.size() == 1);
            const bool splits = conjunction == And::AlwaysSplits || endsList || cell.name.startsWith('@');
            const QString spaced = endsList && conjunction == And::AlwaysSplits
                ? withWawApart(cell.name, row.cells.size() > 1)
                : cell.name;
            const QStringList parts = splits ? splitAtAnd(spaced) : QStringList(cell.name);
            for (const QString &part : parts)
                names.append(splitAtMentions(part));
        }
    }
    return names;
}

/// The first `columns` of each row as one name.
QStringList eachRow(const QList<Row> &rows, qsizetype columns)
{
    QStringList names;
    for (const Row &row : rows) {
        QStringList parts;
        for (const Cell &cell : row.cells.mid(0, columns))
            parts.append(cell.name);
        names.append(parts.join(' '));
    }
    return names;
}

/// Whether each row may be one player: a spreadsheet's columns, or two cells on every row.
bool mayBeATable(const QList<Row> &rows)
{
    const auto hasColumns = [](const Row &row) { return row.tabbed && row.cells.size() > 1; };
    const auto isPair = [](const Row &row) {
        return row.cells.size() == 2 && eachCell({row}, And::EndsAList).size() == 2;
    };
    return rows.size() > 1 && (std::ranges::count_if(rows, hasColumns) > 1 || std::ranges::all_of(rows, isPair));
}

} // namespace

Result<QList<QStringList>> readNameList(const QString &text)
{
    if (text.size() > maxNameListLength)
        return failure(Text::tr("That is too much text for a list of names."));
    QList<Row> rows = namelist::rowsOf(text);
    followTitles(rows);
    settleContacts(rows);
    dropNumberColumn(rows);

    QList<QStringList> candidates{eachCell(rows, And::EndsAList)};
    if (mayBeATable(rows))
        candidates << eachRow(rows, 2) << eachRow(rows, 1);
    else
        candidates << eachCell(rows, And::AlwaysSplits);

    QList<QStringList> readings;
    for (QStringList &names : candidates) {
        dropCounting(names);
        if (!readings.contains(names) && std::ranges::all_of(names, isValidName))
            readings.append(names);
    }
    if (readings.isEmpty()) {
        const QString tooLong = *std::ranges::find_if_not(candidates.first(), isValidName);
        return failure(Text::tr("“%1…” is too long: a name has at most 64 characters.").arg(excerpt(tooLong)));
    }
    return readings;
}

Result<QStringList> parseNameList(const QString &text)
{
    return readNameList(text).map([](const QList<QStringList> &readings) { return readings.first(); });
}

} // namespace goodcard
