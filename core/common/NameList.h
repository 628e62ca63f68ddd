#pragma once

#include "core/common/Result.h"

#include <QStringList>

namespace goodcard {

inline constexpr int maxNameListLength = 20'000;

/// One way to read a list.
struct Reading {
    struct Entry {
        QString name; ///< Empty if it was left out.
        QString pasted;
    };

    QList<Entry> entries;
    QString column; ///< The title of the column that it takes, if there is one.

    QStringList names() const;
};

struct NameList {
    QList<Reading> readings; ///< At least one, the likeliest first.
    QString question; ///< What the user has to settle. Empty if the first reading is plain.
};

/// Reads what was typed, or pasted from a chat, an e-mail or a spreadsheet.
Result<NameList> readNameList(const QString &text);

} // namespace goodcard
