#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// Refuses a path at which saving would destroy the archive, or anything but a regular file.
Result<void> checkNotTheArchive(Archive &archive, const QString &path);

/// Writes the whole archive, secrets and notes included, as one file. A failure leaves `path` as it was.
Result<void> backUp(Archive &archive, const QString &path);

/// What became of a backup's matches.
struct Restored {
    int added = 0;
    int continued = 0; ///< The backup had something more, or the match is secret and that must not be told.
    int present = 0; ///< The archive had all of it already.
    int disagreeing = 0; ///< The archive's own version counts.
    int damaged = 0; ///< Only its start could be read, or not even that.
    QStringList otherHistories; ///< Where the backup's versions are kept.
    bool operator==(const Restored &) const = default;
};

/// In whole sentences.
QString describe(const Restored &restored);

/// Adds what the archive lacks, also a match that was deleted, in one transaction. The backup is only read.
Result<Restored> restore(Archive &archive, const QString &path);

/// The same in steps, each a transaction, between which the archive is free for play.
class Restoration {
public:
    /// Refuses a file that is damaged or no backup.
    static Result<Restoration> of(const QString &path);

    int total() const { return m_total; }
    int done() const { return m_total - int(m_left.size()); }
    const Restored &restored() const { return m_restored; }

    /// Restores up to that many more matches: all of them or none.
    Result<void> advance(Archive &archive, int matches);

private:
    Restoration(Archive backup, QStringList ids);

    Archive m_backup;
    QStringList m_left;
    int m_total;
    Restored m_restored;
};

} // namespace goodcard
