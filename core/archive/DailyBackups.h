#pragma once

#include "core/common/Result.h"

#include <QDate>
#include <QStringList>

// The backups that Good Card keeps by itself, one for each of the last few days on which the archive changed.
namespace goodcard {

inline constexpr auto backupSuffix = "goodcard-backup";
inline constexpr int dailyBackupsKept = 5;

QString dailyBackupPath(const QString &folder, QDate day);
/// The latest first. Any that a wrong clock dated after `today` come last.
QStringList dailyBackups(const QString &folder, QDate today);

/// Writes or renews today's, unless the archive is empty or has not changed since the latest, and drops the oldest.
/// It has a connection of its own, so any thread may call it.
Result<void> keepDailyBackup(const QString &folder, QDate today);

} // namespace goodcard
