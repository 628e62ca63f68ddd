#pragma once

#include "core/archive/Copy.h"

#include <QDate>

namespace goodcard {

struct Recovered {
    bool wasSound = false; ///< Then nothing was done.
    bool wasDamaged = false; ///< Otherwise it only lacked something that a backup had.
    bool hadBackups = false;
    int saved = 0; ///< Matches that were read from the damaged file.
    int fromBackup = 0; ///< Those that the backups or the window added, continued or mended.
    QStringList cutShort; ///< The ids of those that may lack their last moves.
    QStringList lost; ///< The ids of those that are known to be gone; empty where not even the id is left.
    QStringList otherHistories;
    QString damagedFile; ///< Where it is kept now, if there was one.
};

/// What was saved and what not, a sentence each.
QStringList describe(const Recovered &recovered);

/// Whether `recover` would rebuild the folder's archive. Reads and replays all of it.
Result<bool> needsRecovery(const QString &folder);

/// Unites the archive with every daily backup and with what a window holds. A damaged one is built anew for that, and
/// the damaged file is kept beside it. After a failure or a kill, the folder has either the old archive or the new.
Result<Recovered> recover(const QString &folder, QDate today, const Copy &held = {});

} // namespace goodcard
