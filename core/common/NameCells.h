#pragma once

#include <QStringList>

// A pasted list as rows of cells, before anything is decided about what the rows mean.
namespace goodcard::namelist {

struct Cell {
    QString name; ///< Empty if the cell holds none.
    QString contact; ///< An e-mail address or a phone number, alone or beside the name.
    bool quoted = false;
};

struct Row {
    QList<Cell> cells; ///< With the blank ones, so that columns line up.
    bool tabbed = false;
};

/// Without headings, blank rows, list marks and invisible characters.
QList<Row> rowsOf(const QString &text);

/// What stands above names or before them, in the app's languages, with "|" between.
QString nameTitles();

} // namespace goodcard::namelist
