#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// Refuses a path at which saving would destroy the archive.
Result<void> checkNotTheArchive(Archive &archive, const QString &path);

/// Writes the whole archive, secrets and notes included, as one file. A failure leaves `path` as it was.
Result<void> backUp(Archive &archive, const QString &path);

/// What became of a backup's matches.
struct Restored {
    int added = 0;
    int continued = 0; ///< The backup had further moves.
    int present = 0; ///< The archive had all of it already.
    int disagreeing = 0; ///< The archive's own version stays.
    int damaged = 0; ///< The rules refuse its log, so it was left out.
    bool operator==(const Restored &) const = default;
};

/// Adds what the archive lacks and takes nothing away, in one transaction. The backup is only read.
Result<Restored> restore(Archive &archive, const QString &path);

} // namespace goodcard
