#include "core/archive/Database.h"

#include "core/archive/Folder.h"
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

/// An extended code: the file is not the one at its path.
constexpr int readOnlyBecauseMoved = NotWritable | (4 << 8);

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
    std::unique_ptr<Database> database(new Database(path == inMemory ? path : QDir().absoluteFilePath(path)));
    QSqlDatabase sql = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    sql.setDatabaseName(database->m_path);
    sql.setConnectOptions(access == ReadOnly ? "QSQLITE_OPEN_READONLY" : "");
    const auto connect = [&] {
        if (!sql.open())
            database->failWith(sql.lastError());
    };
    return database->attempt(connect).map([&] { return std::move(database); });
}

Result<void> Database::read(const std::function<void()> &work)
{
    return transact(ReadOnly, work);
}

Result<void> Database::write(const std::function<void()> &work)
{
    return transact(ReadWrite, work).map([this] { emit committed(); });
}

Result<void> Database::attempt(const std::function<void()> &work)
{
    work();
    if (hasFailed())
        return failure(std::exchange(m_failure, {}));
    return {};
}

Result<void> Database::transact(Access access, const std::function<void()> &work)
{
    Result<void> result = m_guard ? m_guard(access) : Result<void>();
    if (!result)
        return result;
    result = attempt([&] {
        run(access == ReadOnly ? "BEGIN" : "BEGIN IMMEDIATE");
        work();
        run("COMMIT");
    });
    // SQLite rolls back by itself after some failures, and then refuses this.
    if (!result)
        QSqlQuery(QSqlDatabase::database(m_connection)).exec("ROLLBACK");
    return result;
}

void Database::close()
{
    m_prepared.clear();
    QSqlDatabase::database(m_connection).close();
}

void Database::takeOver(Database &other)
{
    std::swap(m_connection, other.m_connection);
    std::swap(m_prepared, other.m_prepared);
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
    failWith(Fault::Other, cause);
}

void Database::failAsDamaged()
{
    if (hasFailed())
        return;
    QString cause =
        FileText::tr("%1 is damaged, or not a Good Card archive. It was left as it is.").arg(folder::shown(m_path));
    if (QFileInfo(m_path).fileName() == QLatin1String(folder::archiveName))
        cause += ' ' + FileText::tr("“goodcard recover” saves what can still be read.");
    failWith(Fault::Damaged, cause);
    emit foundDamaged();
}

void Database::failWith(Fault fault, const QString &cause)
{
    if (hasFailed())
        return;
    m_fault = fault;
    m_failure = cause;
}

void Database::failWith(const QSqlError &error)
{
    const QString where = folder::shown(m_path);
    const int code = error.nativeErrorCode().toInt();
    if (code == readOnlyBecauseMoved) {
        fail(FileText::tr("%1 was deleted or moved while it was open.").arg(where));
        return;
    }
    switch (code & 0xff) {
    case Busy:
    case Locked:
        failWith(Fault::Busy,
                 FileText::tr("Another program is keeping %1 busy. Nothing was changed; try again.").arg(where));
        break;
    case Full: fail(FileText::tr("The disk that holds %1 is full. Nothing was changed.").arg(where)); break;
    case IoError:
        fail(FileText::tr("The disk that holds %1 is full or failing. Nothing was changed.").arg(where));
        break;
    case NotWritable:
    case CannotOpen:
        failWith(Fault::ReadOnly,
                 FileText::tr("%1 cannot be written: it or its folder is read-only, or missing.").arg(where));
        break;
    case Corrupt:
    case NotADatabase: failAsDamaged(); break;
    default:
        if (error.databaseText().startsWith("no such table")) // The file was emptied while it was open.
            failAsDamaged();
        else
            fail(FileText::tr("%1 cannot be used: %2").arg(where, error.text().simplified()));
    }
}

} // namespace goodcard
