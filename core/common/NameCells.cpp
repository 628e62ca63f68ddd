#include "core/common/NameCells.h"

#include <QRegularExpression>

#include <algorithm>

namespace goodcard::namelist {

namespace {

QRegularExpression unicodePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

QString withoutInvisibles(QString text)
{
    // Chat apps and editors leave these in copied text.
    static const QRegularExpression marks(
        R"([\x00\x{FEFF}\x{200B}\x{200E}\x{200F}\x{061C}\x{2060}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    // Letters and signs that draw nothing, which people use to send an empty line.
    static const QRegularExpression fillers(R"([\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}])");
    return text.remove(marks).replace(fillers, " ");
}

QString withoutHeadings(QString text)
{
    static const std::array headings{
        // A chat's code fence, and the line by which a CSV file tells Excel its separator.
        unicodePattern(R"((?m)^(?:```\w*|sep=.)\r?$)"),
        // "Who is coming on Saturday:" above names, but not a list whose every name ends in a colon.
        unicodePattern(R"((?<![^\v])[^\v\t]*[:：][*_]*\h*(?=\v\s*+[^\v]*[^\s:：]\h*(?:\v|$)))"),
        // "Who is in?"
        unicodePattern(R"(\A\s*+(?:\S++\h++){2}[^\v\t]*[?؟？]\h*(?=\v\s*\S))"),
        // "Coming tonight: Ana, Ben"
        unicodePattern(R"(\A\s*+[^\v\t,;"<]*?(?::\h+|：\h*)(?=[^\v:：]*(?:[,;،、，]|\h@)[^\v:：]*(?:\v|$)))"),
        // "Players: Ana"
        unicodePattern(R"((?i)\A\s*+(?:)" + nameTitles() + R"()\h*+[:：](?=\s*\S))"),
    };
    for (const QRegularExpression &heading : headings)
        text.remove(heading);
    return text;
}

QString withoutListMarks(QString cell)
{
    // A dash or a number is a mark only where a name cannot start so: "- Ana" and "1. Ana", not "50 Cent".
    static const QRegularExpression marks = unicodePattern(
        R"(^(?:[◦▪▫■□●○‣⁃·・☐☑✓✔➤→]\x{FE0F}?\s*|[-–—*+>](?:\s+|$)|[-–—](?=\p{L})|\[[ xX]?\]\s*)"
        R"(|[(#]?\d{1,3}\s?[.):．）](?!\d)\s*|#\d{1,3}\s+|\d{1,3}\s?[-–—]\s+|\d\x{FE0F}?\x{20E3}\s*|[①-⑳]\s*)+)");
    return cell.remove(marks);
}

/// Takes an address or a number out of `text`, with the brackets or the dash that set it off.
QString takeContact(QString &text)
{
    static const QRegularExpression contact = unicodePattern(
        R"((?:^|\s[-–—]\s|:?\s|(?=[<(\[]))[<(\[]?(?:mailto:)?)"
        R"(([^\s<>()\[\]@]++@[\w-]++(?:\.[\w-]++)++|\+?\(?\d(?:[ ./()\x{2011}-]{0,2}\d){6,14})[>)\]]?(?=\s|$))");
    const QString found = contact.match(text).captured(1);
    if (!found.isEmpty())
        text = text.remove(contact).simplified();
    return found;
}

Cell cellOf(const QRegularExpressionMatch &match)
{
    static const QRegularExpression visible = unicodePattern(R"([^\s\p{Cf}\p{M}])");
    Cell cell{.quoted = match.hasCaptured(u"quoted")};
    cell.name = cell.quoted ? match.captured(u"quoted").replace("\"\"", "\"") + ' ' + match.captured(u"address")
                            : match.captured(u"plain");
    cell.name = cell.name.simplified();
    cell.contact = takeContact(cell.name);
    cell.name = withoutListMarks(cell.name).normalized(QString::NormalizationForm_C);
    if (!cell.name.contains(visible))
        cell.name.clear();
    return cell;
}

/// "Lee, Ann; Roy, Ben" has a row between each two semicolons.
QString withRowsOnLines(QString text)
{
    static const QRegularExpression pairs(R"(\A\s*+(?:[^\v\t,;"]++,[^\v\t,;"]++(?:;\s*+|\s*+\z)){2,}+\z)");
    return pairs.match(text).hasMatch() ? text.replace(';', '\n') : text;
}

} // namespace

QString nameTitles()
{
    // The Japanese family name is among them, since it comes first.
    return QStringLiteral("name|names|full name|first name|given name|player|players|guest|guests|"
                          "namen|vorname|spieler|gast|gäste|nom|noms|prénom|prénoms|joueur|joueurs|"
                          "nombre|nombres|jugador|jugadores|nome|nomi|giocatore|giocatori|ospiti|"
                          "nomes|jogador|jogadores|convidados|名前|氏名|姓|名|参加者|プレイヤー|"
                          "الاسم|الأسماء|اللاعبون");
}

QList<Row> rowsOf(const QString &text)
{
    // A cell ends at a line end, a tab, or a comma or semicolon of any script, except inside quotes.
    static const QRegularExpression cell = unicodePattern(
        R"re((?: *+"(?<quoted>(?:[^"]|"")*+)" *+(?<address><[^>\v]*+> *+)?(?=[\v\t,;]|$))re"
        R"re(|(?<plain>[^\v\t,;\x{060C}\x{061B}\x{3001}\x{FF0C}\x{FF1B}•]*+))(?:(?<end>\v|\z)|(?<tab>\t)|.))re");
    const QString list = withRowsOnLines(withoutHeadings(withoutInvisibles(text)));
    const auto isFilled = [](const Cell &one) { return !one.name.isEmpty() || !one.contact.isEmpty(); };
    QList<Row> rows;
    Row row;
    for (const QRegularExpressionMatch &match : cell.globalMatch(list)) {
        row.cells.append(cellOf(match));
        row.tabbed |= match.hasCaptured(u"tab");
        if (!match.hasCaptured(u"end"))
            continue;
        if (std::ranges::any_of(std::as_const(row.cells), isFilled))
            rows.append(row);
        row = {};
    }
    return rows;
}

} // namespace goodcard::namelist
