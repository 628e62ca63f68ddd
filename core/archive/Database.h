#pragma once

#include "core/common/Result.h"

#include <QHash>
#include <QObject>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <memory>

namespace goodcard {

/// One SQLite connection. Inside `read` or `write`, statements after a failed one do nothing and the first failure
/// is the result, so that the code in between needs no checks of its own.
class Database : public QObject {
    Q_OBJECT
public:
    /// In place of a path: a database that has no file.
    static constexpr QStringView inMemory = u":memory:";
    enum Access { ReadWrite, ReadOnly };
    static Result<std::unique_ptr<Database>> open(const QString &path, Access access = ReadWrite);
    ~Database() override;

    /// One consistent snapshot.
    Result<void> read(const std::function<void()> &work);
    /// All or nothing, and on disk when it returns.
    Result<void> write(const std::function<void()> &work);
    /// For statements that SQLite does not allow in a transaction, and for a part of one that may fail by itself.
    Result<void> attempt(const std::function<void()> &work);

    void run(const QString &sql, const QVariantList &values = {}) { each(sql, values, {}); }
    /// `visit` must not run the same statement again.
    void each(const QString &sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &visit);
    /// The first column of the last row; invalid if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});
    /// Fails the work with a reason of the caller's.
    void fail(const QString &cause);
    void failAsDamaged();
    bool hasFailed() const { return !m_failure.isEmpty(); }

    enum class Fault { Other, Busy, ReadOnly, Damaged };
    /// The kind of the latest failure.
    Fault fault() const { return m_fault; }

    const QString &path() const { return m_path; }

    /// Runs before each transaction, and may refuse it.
    using Guard = std::function<Result<void>(Access)>;
    void setGuard(Guard guard) { m_guard = std::move(guard); }
    /// The next statement opens the file again.
    void close();
    /// Goes on with the other's connection, which is to the same path.
    void takeOver(Database &other);

signals:
    void committed();
    /// From inside the statement that found it so.
    void foundDamaged();

private:
    explicit Database(QString path);
    Result<void> transact(Access access, const std::function<void()> &work);
    void failWith(Fault fault, const QString &cause);
    void failWith(const QSqlError &error);

    QString m_path;
    QString m_connection;
    QString m_failure;
    Fault m_fault = Fault::Other;
    QHash<QString, std::shared_ptr<QSqlQuery>> m_prepared;
    Guard m_guard;
};

} // namespace goodcard
