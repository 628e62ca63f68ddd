#include "core/common/NameCells.h"

#include <algorithm>

namespace goodcard::namelist {

namespace {

/// Without what draws nothing, and with a line for each row.
QString tidied(QString text)
{
    // Chat apps and editors leave these in copied text, and so a code fence and Excel's line that names the separator.
    static const auto litter = pattern(R"([\x00\x{FEFF}\x{200B}\x{200E}\x{200F}\x{061C}\x{2060}\x{202A}-\x{202E})"
                                       R"(\x{2066}-\x{2069}]|\r(?=\n)|(?m:^\x{FEFF}?(?:```\w*|sep=.)\r?$))");
    static const auto blank = pattern(R"([\p{Zs}\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}])");
    // "Coming: Ana, Ben" has a title in front, and "Ana: yes, gladly" among other lines has none.
    static const auto title =
        pattern(QStringLiteral(R"((?:\A\s*+%1 *+[:：]|(?m:^)[^\v\t,;"<]*?(?:: |：)(?=[^\v:：]*+(?:\v|\z)))"
                               R"((?=(?!\p{Ll})(?:[^\v,;،、， ]| (?!@))*+(?:[,;،、，] *+(?!\p{Ll})| @))"
                               R"(|[^\v,]*+,\V*+\s*+\z))\K)")
                    .arg(nameTitle));
    // "Lee, Ann; Roy, Ben"
    static const auto pairs = pattern(R"(\A\s*+(?:[^\v\t,;"]++,[^\v\t,;"]++(?:;\s*+|\s*+\z)){2,}+\z)");
    // Columns that are lined up with spaces.
    static const auto gap = pattern(R"((?<=\w) {3,}+(?=\w))");
    // "1. Ann 2. Ben"
    static const auto countsOn = pattern(R"((?<!\S)1[.)] \V+ 2[.)] )");
    static const auto beforeNumber = pattern(R"(,? (?=\d{1,2}[.)] \S))");
    text.remove(litter).replace(blank, " ").replace(title, "\n");
    if (text.contains(countsOn))
        text.replace(beforeNumber, "\n");
    if (text.count(gap) > 1)
        text.replace(gap, "\t");
    return (text.contains(pairs) ? text.replace(';', '\n') : text).normalized(QString::NormalizationForm_C);
}

/// A table has one separator, so that its cells can hold the others. In a list they all separate.
QString separatorsOf(const QString &text)
{
    const QStringList lines = text.split('\n');
    for (const QChar separator : QStringLiteral("\t|;")) {
        const auto hasIt = [&](const QString &line) { return line.trimmed().indexOf(separator, 1) > 0; };
        if (std::ranges::count_if(lines, hasIt) > 1)
            return separator;
    }
    return "\t|;,،؛、，；•";
}

} // namespace

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

Cell cellOf(const QString &pasted, bool isQuoted)
{
    static const auto contact = pattern(R"((?<![^ <(\[])[<(\[]?(?:mailto:)?([^ <>()\[\]@]++@[\w-]++(?:\.[\w-]++)++)"
                                        R"(|\+?\(?\d(?:[ ./()\x{2011}-]{0,2}\d){6,14})[>)\]]?(?= |$))");
    static const auto remarks = pattern(remark);
    // A number is a mark only with a sign after it: "1-Ana", but not "50 Cent".
    static const auto before = pattern(R"(^(?:[^\pL<]*[^\pL\d <"“](?!\d)|\pL\)|[^\pL\d]*$))");
    // The full stop of an initial stays, and so do closing quotes.
    static const auto after =
        pattern(R"((?:\p{So}| \+ ?\d).*|(?:\b(?:\pL|[JS]r)\.|[\pL\d]\p{M}*+[>"”]?+)\K[^\pL\d]*+$)");
    static const auto letter = pattern(R"(^(?!\d++:\d).*\pL)"); // "10:05 AM" has none that count.
    static const auto emoji = pattern(R"(^\p{So}[^\pL\d]*$)");
    static const auto visible = pattern(R"([^\s\p{Cf}\p{M}])");
    if (!pasted.contains(visible))
        return {};
    Cell cell{.pasted = pasted.simplified(), .isQuoted = isQuoted};
    cell.contact = contact.match(cell.pasted).captured(1);
    cell.name = QString(cell.pasted).remove(contact);
    if (!isQuoted)
        cell.name = cell.name.remove(remarks).trimmed().remove(before).remove(after).remove(after);
    if (cell.pasted.contains(emoji))
        cell.name = cell.pasted;
    else
        cell.name = cell.name.contains(letter) ? cell.name.simplified() : QString();
    return cell;
}

QList<Cell> split(const Cell &cell, const QRegularExpression &separator)
{
    if (cell.isQuoted)
        return {cell};
    QList<Cell> parts;
    for (const QString &part : cell.pasted.split(separator, Qt::SkipEmptyParts))
        parts.append(cellOf(part));
    return parts;
}

QList<Row> rowsOf(const QString &text)
{
    const QString list = tidied(text);
    const auto cells = pattern(QStringLiteral(R"re((?: *+"(?<quoted>(?:[^"]|"")*+)" *+(?<address><[^>\v]*+> *+)?)re"
                                              R"re((?=[\v%1]|$)|(?<plain>(?:%2|[^\v%1])*+))(?:(?<end>\v|\z)|.))re")
                                   .arg(separatorsOf(list), remark));
    QList<Row> rows;
    Row row;
    for (const QRegularExpressionMatch &match : cells.globalMatch(list)) {
        const QString quoted = match.captured(u"quoted").replace("\"\"", "\"") + ' ' + match.captured(u"address");
        row.cells.append(match.hasCaptured(u"quoted") ? cellOf(quoted, true) : cellOf(match.captured(u"plain")));
        row.filled += row.cells.last().pasted.isEmpty() ? 0 : 1;
        row.pasted += match.captured();
        if (!match.hasCaptured(u"end"))
            continue;
        row.pasted = row.pasted.simplified();
        if (row.filled > 0)
            rows.append(row);
        else if (!rows.isEmpty())
            rows.last().isSetApart = true;
        row = {};
    }
    return rows;
}

} // namespace goodcard::namelist
