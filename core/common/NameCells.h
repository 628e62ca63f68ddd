#pragma once

#include <QRegularExpression>

#include <array>

// A pasted list as rows of cells, and which of the rows are titles.
namespace goodcard::namelist {

struct Cell {
    QString pasted;
    QString name; ///< The letters inside its marks and remarks. Empty if it has none.
    QString contact; ///< An e-mail address or a phone number, alone or beside the name.
    bool isQuoted = false;

    bool isFigure() const { return name.isEmpty() && !pasted.isEmpty(); }
};

struct Row {
    QString pasted;
    QList<Cell> cells; ///< With the blank ones, so that columns line up.
    qsizetype filled = 0; ///< How many are not blank.
    bool isSetApart = false; ///< A blank line follows.
};

inline bool hasColumns(const Row &row)
{
    return row.filled > 1;
}

/// Without blank rows and invisible characters.
QList<Row> rowsOf(const QString &text);
Cell cellOf(const QString &pasted, bool isQuoted = false);
/// Cuts a cell wherever `separator` stands outside its remarks.
QList<Cell> split(const Cell &cell, const QRegularExpression &separator);

/// Takes out the titles, and the lines of talk among names, unless they are all there is.
QList<Row> takeTitles(QList<Row> &rows);
/// "Game Night" above names could as well be "Mary Jane".
bool mayHaveTitle(const QList<Row> &rows);
/// Of the first name, the name and the surname: -1 for one that is lacking.
using Columns = std::array<qsizetype, 3>;
Columns nameColumns(const Row &row);

/// In which letters, digits and spaces are those of every script.
QRegularExpression pattern(const QString &text);
/// What stands in brackets, or after a name and a dash or a colon.
inline constexpr auto remark = R"((?:\p{Ps}[^\p{Ps}\p{Pe}\v\t]*+\p{Pe})"
                               R"(|(?<=\pL)(?: [-–—] |: |：)(?:[^\v\t,;|]|, \p{Ll})*+))";
/// What stands above names or before them, in the app's languages.
inline constexpr auto nameTitle = "(?i:names?|players?|guests|who|namen|spieler|gäste|teilnehmer|noms?|joueurs?|"
                                  "participante?s|nombres?|jugador(?:es)?|nom[ei]s?|giocator[ei]|ospiti|jogador(?:es)?|"
                                  "convidados|お?名前|氏名|参加者|プレイヤー|الاسم|الأسماء|اللاعبون)";

} // namespace goodcard::namelist
