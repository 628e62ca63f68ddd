#include "core/archive/Backup.h"

#include "core/archive/Output.h"
#include "core/archive/Union.h"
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

bool isSecret(const MatchCopy &match)
{
    const std::optional<Replay> played = match.over ? std::nullopt : match.playable();
    return played && played->game.kind() == GameKind::GoodBoy && played->game.holdsSecrets();
}

void count(Restored &restored, const Outcome &outcome, const MatchCopy &match)
{
    if (outcome.cutShort || outcome.change == Outcome::Unreadable)
        ++restored.damaged;
    else if (outcome.disagreed)
        ++restored.disagreeing;
    else if (outcome.change == Outcome::Added)
        ++restored.added;
    else if (outcome.change == Outcome::Gained || isSecret(match))
        ++restored.continued;
    else
        ++restored.present;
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
    QStringList sentences{FileText::tr("Restored %n match(es).", nullptr, restored.added + restored.continued)};
    if (restored.present > 0)
        sentences.append(
            FileText::tr("The archive already had %n match(es) of the backup.", nullptr, restored.present));
    if (restored.disagreeing > 0) {
        sentences.append(FileText::tr("The backup disagrees about %n match(es); the archive keeps its own version.",
                                      nullptr, restored.disagreeing));
    }
    if (restored.damaged > 0)
        sentences.append(FileText::tr("The last moves of %n match(es) may be missing.", nullptr, restored.damaged));
    return (sentences + describeOtherHistories(restored.otherHistories)).join(' ');
}

Result<Restored> restore(Archive &archive, const QString &path)
{
    return Restoration::of(path).and_then([&](Restoration &&restoration) {
        return restoration.advance(archive, restoration.total()).map([&] { return restoration.restored(); });
    });
}

Restoration::Restoration(Archive backup, QStringList ids)
    : m_backup(std::move(backup))
    , m_left(std::move(ids))
    , m_total(int(m_left.size()))
{
}

Result<Restoration> Restoration::of(const QString &path)
{
    // Opening a pipe would wait for ever.
    const bool ordinary = QFileInfo(path).isFile() || !QFile::exists(path);
    if (QFile file(path); !ordinary || !file.open(QIODevice::ReadOnly)) {
        const QString reason = ordinary ? file.errorString() : FileText::tr("It is not an ordinary file");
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
    return database.read(check).map(
        [&] { return Restoration(std::move(*backup), indexOf(database, Index::Quick).ids.values()); });
}

Result<void> Restoration::advance(Archive &archive, int matches)
{
    const QStringList ids = m_left.mid(0, matches);
    const Copy copy = readCopyOf(m_backup.database(), Copy::OlderBackup, ids);
    return unite(archive.database(), {copy}, {archive.folder(), Copy::Shown, Meeting::BringBack})
        .map([&](const United &united) {
            for (const QString &id : ids)
                count(m_restored, united.matches.value(id, {Outcome::Unreadable}), copy.matches.value(id));
            m_restored.otherHistories += united.otherHistories;
            m_left.remove(0, ids.size());
        });
}

} // namespace goodcard
