#include "core/archive/Folder.h"

#include "core/common/Roster.h"
#include "core/common/Text.h"

namespace goodcard::folder {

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

Result<QString> setAside(const QString &path, const QString &stem)
{
    const QDir folder = QFileInfo(path).dir();
    QString aside = folder.filePath(stem + ".sqlite");
    for (int number = 2; QFile::exists(aside); ++number)
        aside = folder.filePath(QStringLiteral("%1-%2.sqlite").arg(stem).arg(number));
    for (const char *suffix : databaseSuffixes) {
        if (QFile file(path + suffix); file.exists() && !file.rename(aside + suffix))
            return failure(cannotWrite(aside + suffix, file.errorString()));
    }
    return aside;
}

QString shown(const QString &path)
{
    return isolated(QDir::toNativeSeparators(path));
}

QString cannotWrite(const QString &path, const QString &reason)
{
    //: %1 is a file, and %2 is the system’s reason.
    return Text::tr("%1 cannot be written: %2.").arg(shown(path), reason);
}

} // namespace goodcard::folder
