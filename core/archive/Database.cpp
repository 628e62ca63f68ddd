#include "core/archive/Database.h"

#include "core/common/Text.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace goodcard {

namespace {

/// SQLite's primary result codes.
enum SqliteCode {
    Busy = 5,
    Locked = 6,
    NotWritable = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

QString explain(const QSqlError &error, const QString &path)
{
    const QString where = QDir::toNativeSeparators(path);
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case Locked: return Text::tr("Another program is keeping %1 busy. Nothing was changed; try again.").arg(where);
    case Full: return Text::tr("The disk that holds %1 is full. Nothing was changed.").arg(where);
    case IoError: return Text::tr("The disk that holds %1 is full or failing. Nothing was changed.").arg(where);
    case NotWritable:
    case CannotOpen: return Text::tr("%1 cannot be written: it or its folder is read-only, or missing.").arg(where);
    case Corrupt:
    case NotADatabase: return Text::tr("%1 is damaged, or not a Good Card archive. It was left as it is.").arg(where);
    default: return Text::tr("%1 cannot be used: %2").arg(where, error.text().simplified());
    }
}

} // namespace

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, Access access)
{
    std::unique_ptr<Database> database(new Database(QDir().absoluteFilePath(path)));
    QSqlDatabase sql = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    sql.setDatabaseName(database->m_path);
    sql.setConnectOptions(access == ReadOnly ? "QSQLITE_OPEN_READONLY" : "");
    if (!sql.open())
        return failure(explain(sql.lastError(), database->m_path));
    return database;
}

Result<void> Database::attempt(const std::function<void()> &work)
{
    work();
    if (hasFailed())
        return failure(std::exchange(m_failure, {}));
    return {};
}

Result<void> Database::transact(const QString &begin, const std::function<void()> &work)
{
    Result<void> result = attempt([&] {
        run(begin);
        work();
        run("COMMIT");
    });
    // SQLite rolls back by itself after some failures, and then refuses this.
    if (!result)
        std::ignore = attempt([this] { run("ROLLBACK"); });
    return result;
}

void Database::each(const QString &sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &visit)
{
    if (hasFailed())
        return;
    std::shared_ptr<QSqlQuery> query = m_prepared.value(sql);
    if (!query) {
        query = std::make_shared<QSqlQuery>(QSqlDatabase::database(m_connection));
        query->setForwardOnly(true);
        if (!query->prepare(sql)) {
            failWith(query->lastError());
            return;
        }
        m_prepared.insert(sql, query);
    }
    for (int index = 0; index < values.size(); ++index)
        query->bindValue(index, values[index]);
    if (query->exec()) {
        while (visit && query->next())
            visit(*query);
    }
    if (query->lastError().isValid())
        failWith(query->lastError());
    query->finish();
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QVariant found;
    each(sql, values, [&](const QSqlQuery &row) { found = row.value(0); });
    return found;
}

void Database::fail(const QString &cause)
{
    if (!hasFailed())
        m_failure = cause;
}

void Database::failWith(const QSqlError &error)
{
    fail(explain(error, m_path));
}

} // namespace goodcard
