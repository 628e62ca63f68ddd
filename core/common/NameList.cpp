#include "core/common/NameList.h"

#include "core/common/Codecs.h"
#include "core/common/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace goodcard {

namespace {

QRegularExpression unicodePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// Split at line ends, tabs, and the commas and semicolons of any script, except inside a spreadsheet's quotes.
QStringList cellsOf(const QString &text)
{
    static const QRegularExpression cell = unicodePattern(
        R"re( *+"((?:[^"]|"")*+)" *+(?=[\v\t,;]|$)|([^\v\t,;\x{060C}\x{061B}\x{3001}\x{FF0C}\x{FF1B}•]++))re");
    QStringList cells;
    for (const QRegularExpressionMatch &match : cell.globalMatch(text))
        cells.append(match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2));
    return cells;
}

QString withoutListMarks(QString cell)
{
    // A dash or a number is a mark only where a name cannot start so: "- Ana" and "1. Ana", not "50 Cent".
    static const QRegularExpression marks = unicodePattern(
        R"(^(?:[◦▪▫■□●○‣⁃·・☐☑✓✔➤→]\x{FE0F}?\s*|[-–—*+>](?:\s+|$)|[-–—](?=\p{L})|\[[ xX]?\]\s*)"
        R"(|[(#]?\d{1,3}\s?[.):．）](?!\d)\s*|#\d{1,3}\s+|\d{1,3}\s?[-–—]\s+|\d\x{FE0F}?\x{20E3}\s*|[①-⑳]\s*)+)");
    return cell.remove(marks);
}

/// A column's title on a line of its own, or a chat's "Players:", in each of the app's languages.
QString withoutHeading(QString text)
{
    static const QRegularExpression heading = unicodePattern(
        R"((?i)\A\s*+(?:name[ns]?|players?|guests|spieler|gäste|(?:pré)?noms?|joueurs?|nombres?|jugador(?:es)?)"
        R"(|الاسم|الأسماء|اللاعبون)\h*+(?::|\v)(?=\s*\S))");
    return text.remove(heading);
}

/// Drops a spreadsheet's column of row numbers, and the numbers of "1 Ana, 2 Ben", if they count up from 1.
void dropCounting(QStringList &names)
{
    static const QRegularExpression number = unicodePattern(R"(^(\d{1,3})(?:\s+|$))");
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

} // namespace

Result<QStringList> parseNameList(const QString &text)
{
    if (text.size() > maxNameListLength)
        return failure(Text::tr("That is too much text for a list of names."));

    // Chat apps and editors leave these invisible marks in copied text.
    static const QRegularExpression invisible(
        R"([\x00\x{FEFF}\x{200B}\x{200E}\x{200F}\x{2060}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    // A chat's code fence, and the line by which a CSV file tells Excel its separator.
    static const QRegularExpression framing(R"(^(?:```\w*|sep=.)\r?$)", QRegularExpression::MultilineOption);
    QStringList names;
    const QStringList cells = cellsOf(withoutHeading(QString(text).remove(invisible).remove(framing)));
    for (const QString &cell : cells)
        names.append(withoutListMarks(cell.simplified()).normalized(QString::NormalizationForm_C));
    names.removeAll(QString());
    dropCounting(names);

    const auto tooLong = std::find_if_not(names.cbegin(), names.cend(), isValidName);
    if (tooLong != names.cend())
        return failure(Text::tr("“%1…” is too long: a name has at most 64 characters.").arg(excerpt(*tooLong)));
    return names;
}

} // namespace goodcard
