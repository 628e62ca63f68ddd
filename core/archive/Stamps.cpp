#include "core/archive/Stamps.h"

#include <QDateTime>

namespace goodcard::stamps {

namespace {

constexpr auto sqlNow = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)";

/// `rows` selects the id and the key of what has changed.
QString stamping(const QString &kind, const QString &rows)
{
    return QStringLiteral("INSERT INTO changes SELECT '%1', *, %2 FROM (%3) WHERE true "
                          "ON CONFLICT (kind, id, key) DO UPDATE SET at = max(excluded.at, at + 1);")
        .arg(kind, sqlNow, rows);
}

/// Adding is later than the deletion before it, and the other way round, whatever the clock says.
QString stampingMatch(const QString &kind, const QString &id)
{
    return QStringLiteral("INSERT INTO changes SELECT '%1', %2, '', max(%3, coalesce(max(at), 0) + 1) FROM changes "
                          "WHERE kind IN ('added', 'deleted') AND id = %2 "
                          "ON CONFLICT (kind, id, key) DO UPDATE SET at = excluded.at; "
                          "DELETE FROM changes WHERE kind = 'row' AND id = %2;")
        .arg(kind, id, sqlNow);
}

QString stampingRow(const QString &row)
{
    return stamping("row", QStringLiteral("SELECT id, %1.key FROM matches WHERE number = %1.match").arg(row));
}

} // namespace

void keep(Database &database)
{
    // Temporary, so that the schema stays within the first page, for which a recovery has a stand-in.
    const QList<std::pair<QString, QString>> triggers{
        {"INSERT ON matches", stampingMatch("added", "new.id")},
        {"DELETE ON matches", stampingMatch("deleted", "old.id")},
        {"INSERT ON notes", stampingRow("new")},
        {"UPDATE ON notes", stampingRow("new")},
        {"DELETE ON notes", stampingRow("old")},
        {"UPDATE ON players WHEN new.name <> old.name OR new.merged_into IS NOT old.merged_into",
         stamping("player", "SELECT new.id, ''")},
    };
    database.run("PRAGMA temp_store = MEMORY");
    for (qsizetype index = 0; index < triggers.size(); ++index) {
        database.run(QStringLiteral("CREATE TEMP TRIGGER IF NOT EXISTS stamp%1 AFTER %2 BEGIN %3 END")
                         .arg(QString::number(index), triggers[index].first, triggers[index].second));
    }
}

void set(Database &database, const QString &kind, const QString &id, qint64 stamp, const QString &key)
{
    if (stamp == 0)
        database.run("DELETE FROM changes WHERE kind = ? AND id = ? AND key = ?", {kind, id, key});
    else
        database.run("INSERT OR REPLACE INTO changes VALUES (?, ?, ?, ?)", {kind, id, key, stamp});
}

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

} // namespace goodcard::stamps
