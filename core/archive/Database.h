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

    enum class Fault { Other, Busy, ReadOnly, Damaged, Moved };
    /// The kind of the latest failure.
    Fault fault() const { return m_fault; }

    const QString &path() const { return m_path; }

    /// Given a connection whose file is no longer at its path, makes a file there that has all of its contents.
    using Rescue = std::function<Result<std::unique_ptr<Database>>(Database &)>;
    /// With a rescue, a write that finds the file gone goes to the new one.
    void setRescue(Rescue rescue) { m_rescue = std::move(rescue); }
    /// Whether there is no file at the path, and a rescue for that. Cheap.
    bool isMissing() const;
    /// Runs the rescue now if the file has been deleted, moved or replaced.
    Result<void> keepAtPath();
    /// The next statement opens the file again.
    void close();
    /// Goes on with the other's connection, which is to the same path.
    void takeOver(Database &other);

signals:
    void rescued();
    /// From inside the statement that found it so.
    void foundDamaged();

private:
    explicit Database(QString path);
    Result<void> transact(const QString &begin, const std::function<void()> &work);
    void rollBack();
    void failIfReplaced();
    Result<void> rescue();
    void failWith(Fault fault, const QString &cause);
    void failWith(const QSqlError &error);

    QString m_path;
    QString m_connection;
    QString m_failure;
    Fault m_fault = Fault::Other;
    QHash<QString, std::shared_ptr<QSqlQuery>> m_prepared;
    Rescue m_rescue;
};

} // namespace goodcard
