#pragma once

#include "core/common/Result.h"

#include <QHash>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <memory>

namespace goodcard {

/// One SQLite connection. Inside `read` or `write`, statements after a failed one do nothing and the first failure
/// is the result, so that the code in between needs no checks of its own.
class Database {
public:
    enum Access { ReadWrite, ReadOnly };
    static Result<std::unique_ptr<Database>> open(const QString &path, Access access = ReadWrite);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// One consistent snapshot.
    Result<void> read(const std::function<void()> &work) { return transact("BEGIN", work); }
    /// All or nothing, and on disk when it returns.
    Result<void> write(const std::function<void()> &work) { return transact("BEGIN IMMEDIATE", work); }
    /// For statements that SQLite does not allow in a transaction.
    Result<void> attempt(const std::function<void()> &work);

    void run(const QString &sql, const QVariantList &values = {}) { each(sql, values, {}); }
    /// `visit` must not run the same statement again.
    void each(const QString &sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &visit);
    /// The first column of the last row; invalid if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});
    /// Fails the work with a reason of the caller's.
    void fail(const QString &cause);
    bool hasFailed() const { return !m_failure.isEmpty(); }

    const QString &path() const { return m_path; }

private:
    explicit Database(QString path);
    Result<void> transact(const QString &begin, const std::function<void()> &work);
    void failWith(const QSqlError &error);

    QString m_path;
    QString m_connection;
    QString m_failure;
    QHash<QString, std::shared_ptr<QSqlQuery>> m_prepared;
};

} // namespace goodcard
