#include "core/archive/Folder.h"

#include "core/common/Roster.h"
#include "core/common/Text.h"

#include <QDateTime>

#include <filesystem>

namespace goodcard::folder {

namespace {

std::filesystem::path native(const QString &path)
{
    return path.toStdU16String();
}

} // namespace

Result<void> copyDatabase(const QString &from, const QString &to)
{
    for (const char *suffix : databaseSuffixes) {
        QFile::remove(to + suffix);
        QFile source(from + suffix);
        if (!source.exists())
            continue;
        if (!source.copy(to + suffix))
            return failure(cannotWrite(to + suffix, source.errorString()));
        QFile::setPermissions(to + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    return {};
}

Result<QString> keepAside(const QString &path, const QString &stem)
{
    const QDir folder = QFileInfo(path).dir();
    QString aside = folder.filePath(stem + ".sqlite");
    for (int number = 2; QFile::exists(aside); ++number)
        aside = folder.filePath(QStringLiteral("%1-%2.sqlite").arg(stem).arg(number));
    // A link takes no room. A journal is copied, since it goes on being written if the archive is not replaced.
    std::error_code notLinked;
    std::filesystem::create_hard_link(native(path), native(aside), notLinked);
    for (const char *suffix : databaseSuffixes) {
        QFile file(path + suffix);
        if (file.exists() && !QFile::exists(aside + suffix) && !file.copy(aside + suffix))
            return failure(cannotWrite(aside + suffix, file.errorString()));
    }
    return aside;
}

Result<void> replaceDatabase(const QString &made, const QString &path)
{
    // SQLite would apply the old journal to the new file. A write-ahead log beside it is set aside on opening.
    QFile::remove(path + "-journal");
    std::error_code error;
    std::filesystem::rename(native(made), native(path), error);
    if (error)
        return failure(cannotWrite(path, QString::fromLocal8Bit(error.message())));
    QFile::remove(path + "-wal");
    QFile::remove(path + "-shm");
    return {};
}

void setModified(const QString &path, const QDateTime &time)
{
    if (QFile file(path); file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(time, QFile::FileModificationTime);
}

QString shown(const QString &path)
{
    return isolated(QDir::toNativeSeparators(path));
}

QString cannotWrite(const QString &path, const QString &reason)
{
    //: %1 is a file, and %2 is the system’s reason.
    return FileText::tr("%1 cannot be written: %2.").arg(shown(path), reason);
}

} // namespace goodcard::folder
