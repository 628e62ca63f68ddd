#pragma once

#include "core/archive/Archive.h"

#include <QMap>

namespace goodcard {

/// Refuses a path at which saving would destroy the archive, or anything but a regular file.
Result<void> checkNotTheArchive(Archive &archive, const QString &path);

/// Writes the whole archive, secrets and notes included, as one file. A failure leaves `path` as it was.
Result<void> backUp(Archive &archive, const QString &path);

/// What became of a backup's matches.
struct Restored {
    int added = 0;
    int continued = 0; ///< The backup had further moves.
    int present = 0; ///< The archive had all of it already.
    int disagreeing = 0; ///< The archive's own version stays.
    int damaged = 0; ///< Its set-up or its log is refused, so it was left out.
    bool operator==(const Restored &) const = default;
};

/// In whole sentences.
QString describe(const Restored &restored);

/// Adds what the archive lacks and takes nothing away, in one transaction. The backup is only read.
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
    Restoration(Archive backup, QMap<qint64, QString> matches);

    Archive m_backup;
    QMap<qint64, QString> m_left;
    int m_total;
    Restored m_restored;
};

} // namespace goodcard
