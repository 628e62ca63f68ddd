#include "core/archive/Backup.h"

#include "core/archive/Copying.h"
#include "core/archive/Output.h"
#include "core/common/Text.h"

#include <QSaveFile>
#include <QTemporaryDir>

namespace goodcard {

namespace {

Result<void> copyWhole(const QString &from, const QString &to)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QFile source(from);
    QSaveFile target(to);
    bool copied = source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly);
    while (copied && !source.atEnd())
        copied = target.write(source.read(chunkBytes)) > 0;
    if (copied && target.commit())
        return {};
    return failure(folder::cannotWrite(to, target.errorString()));
}

} // namespace

Result<void> checkNotTheArchive(Archive &archive, const QString &path)
{
    return checkOutput(path, archive.database().path());
}

Result<void> backUp(Archive &archive, const QString &path)
{
    if (Result<void> elsewhere = checkNotTheArchive(archive, path); !elsewhere)
        return elsewhere;
    Database &database = archive.database();
    // SQLite would neither replace a file nor clear up after a failure.
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return failure(folder::cannotWrite(QDir::tempPath(), scratch.errorString()));
    const QString snapshot = scratch.filePath(Archive::fileName);
    return database.attempt([&] { database.run("VACUUM INTO ?", {snapshot}); }).and_then([&] {
        return copyWhole(snapshot, path);
    });
}

QString describe(const Restored &restored)
{
    QStringList sentences{Text::tr("Restored %n match(es).", nullptr, restored.added + restored.continued)};
    if (restored.present > 0)
        sentences.append(Text::tr("The archive already had %n match(es) of the backup.", nullptr, restored.present));
    if (restored.disagreeing > 0) {
        sentences.append(Text::tr("The backup disagrees about %n match(es); the archive keeps its own version.",
                                  nullptr, restored.disagreeing));
    }
    if (restored.damaged > 0)
        sentences.append(Text::tr("Left out %n damaged match(es).", nullptr, restored.damaged));
    return sentences.join(' ');
}

Result<Restored> restore(Archive &archive, const QString &path)
{
    return Restoration::of(path).and_then([&](Restoration &&restoration) {
        return restoration.advance(archive, restoration.total()).map([&] { return restoration.restored(); });
    });
}

Restoration::Restoration(Archive backup, QMap<qint64, QString> matches)
    : m_backup(std::move(backup))
    , m_left(std::move(matches))
    , m_total(int(m_left.size()))
{
}

Result<Restoration> Restoration::of(const QString &path)
{
    // Opening a pipe would wait for ever.
    const bool ordinary = QFileInfo(path).isFile() || !QFile::exists(path);
    if (QFile file(path); !ordinary || !file.open(QIODevice::ReadOnly)) {
        const QString reason = ordinary ? file.errorString() : Text::tr("It is not an ordinary file");
        return failure(folder::shown(path) + ": " + Text::tr("The file cannot be read: %1.").arg(reason));
    }
    Result<Archive> backup = Archive::inspect(path);
    if (!backup)
        return failure(backup.error());
    Database &database = backup->database();
    const auto check = [&] {
        if (database.value("PRAGMA quick_check(1)") != QStringLiteral("ok"))
            database.failAsDamaged();
    };
    return database.read(check).map([&] { return Restoration(std::move(*backup), copying::matchesIn(database)); });
}

Result<void> Restoration::advance(Archive &archive, int matches)
{
    Database &from = m_backup.database();
    Database &to = archive.database();
    Restored restored = m_restored;
    auto next = m_left.cbegin();
    const auto copy = [&] {
        if (done() == 0)
            copying::copyPlayers(from, to);
        for (; matches > 0 && next != m_left.cend(); --matches, ++next)
            ++(restored.*copying::copyMatch(from, to, next.key(), *next, copying::Damaged::LeaveOut).outcome);
    };
    return to.write(copy).map([&] {
        m_restored = restored;
        m_left.erase(m_left.cbegin(), next);
    });
}

} // namespace goodcard
