#pragma once

#include "core/archive/Database.h"

namespace goodcard {

struct NotOpened {
    QString cause;
    Database::Fault fault = Database::Fault::Other;
};

/// Whether a data folder has daily backups and no archive.
bool isArchiveLost(const QString &folder);

enum class IfLost { Refuse, Create };
/// The database of a data folder, ready for use. Creates both if they have never been there.
tl::expected<std::unique_ptr<Database>, NotOpened> openDatabase(const QString &folder, IfLost ifLost = IfLost::Refuse);

/// Puts a whole archive into a data folder that has none, at one stroke. `make` writes it to the path that it is given.
/// If another program was quicker, that one's stays.
Result<void> placeArchive(const QString &folder, const std::function<Result<void>(const QString &)> &make);

/// An archive without matches.
Result<std::unique_ptr<Database>> createDatabase(const QString &path);

} // namespace goodcard
