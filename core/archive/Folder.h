#pragma once

#include "core/common/Result.h"

#include <QDir>

#include <array>

// The files of a data folder.
namespace goodcard::folder {

inline constexpr auto archiveName = "archive.sqlite";
inline constexpr auto settingsName = "settings.ini";
inline constexpr auto backupsName = "backups";
inline constexpr auto otherHistoriesName = "other-versions";
/// After a database's name, these give its own file and those that SQLite may keep beside it.
inline constexpr std::array databaseSuffixes{"", "-journal", "-wal", "-shm"};

inline QString archiveIn(const QString &folder)
{
    return QDir(folder).absoluteFilePath(archiveName);
}

/// Copies a database with its journal, into files that can be written. No transaction may be open on it.
Result<void> copyDatabase(const QString &from, const QString &to);
/// Gives a database and its journal a second name beside it that is not taken, starting with `stem`, and returns it.
Result<QString> keepAside(const QString &path, const QString &stem);
/// Puts the database `made` in the place of that at `path`, at one stroke.
Result<void> replaceDatabase(const QString &made, const QString &path);
void setModified(const QString &path, const QDateTime &time);

/// A path as it is set in a sentence.
QString shown(const QString &path);
QString cannotWrite(const QString &path, const QString &reason);

} // namespace goodcard::folder
