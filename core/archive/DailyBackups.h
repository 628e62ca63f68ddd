#pragma once

#include "core/archive/Copy.h"

#include <QDate>

// The backups that Good Card keeps by itself, one for each of the last few days on which the archive changed. Each has
// everything from the one before, so no older or damaged archive can cost them anything.
namespace goodcard {

inline constexpr auto backupSuffix = "goodcard-backup";
inline constexpr int dailyBackupsKept = 5;

QString dailyBackupPath(const QString &folder, QDate day);
/// The latest first, without empty files. Any that a wrong clock dated after `today` come last.
QStringList dailyBackups(const QString &folder, QDate today = QDate::currentDate());
/// Whether the latest backup was made from the archive as it is now. It opens no file.
bool isBackedUp(const QString &folder, QDate today = QDate::currentDate());

/// Of each that can be opened: the matches that differ from those in `known`, or those with these ids.
QList<Copy> readBackups(const QStringList &paths, const Index &known);
QList<Copy> readBackups(const QStringList &paths, const QStringList &ids);

/// Gives today's backup what the archive and `held` have, also if the archive cannot be read. The first of a day takes
/// in all others before the oldest is dropped. It has connections of its own, so any thread may call it.
Result<void> keepDailyBackup(const QString &folder, QDate today, const Copy &held = {});

} // namespace goodcard
