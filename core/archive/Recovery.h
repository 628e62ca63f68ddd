#pragma once

#include "core/archive/Database.h"

#include <QDate>

namespace goodcard {

struct Recovered {
    bool wasSound = false; ///< Then nothing was done.
    int saved = 0; ///< Matches that were read from the damaged file.
    int fromBackup = 0; ///< Those that the backup added or continued.
    QStringList cutShort; ///< The ids of those that may lack their last moves.
    QStringList lost; ///< The ids of those that are known to be gone; empty where not even the id is left.
    QString backup; ///< The one that was used, if any.
    QString damagedFile; ///< Where it is kept now, if there was one.
};

/// What was saved and what not, a sentence each.
QStringList describe(const Recovered &recovered);

/// Whether `recover` would rebuild the folder's archive. Reads and replays all of it.
Result<bool> needsRecovery(const QString &folder);

/// Rebuilds a damaged archive from what can be read of it and from the latest daily backup, and keeps the damaged file
/// beside it. A failure leaves the folder as it was.
Result<Recovered> recover(const QString &folder, QDate today);

/// The `Database::Rescue` of an archive. If another archive has taken its place, that one gains what it lacks.
Result<std::unique_ptr<Database>> putBack(Database &moved);

} // namespace goodcard
