#pragma once

#include "core/archive/Copy.h"

// The one way in which copies of the archive meet: at the start, when the file has changed, in a restore, in a recovery
// and for a daily backup. The result has everything from each, except what the host has deleted.
namespace goodcard {

struct Meeting {
    /// The data folder, in which a history that does not count is kept as a match file.
    QString folder;
    /// Of the database that gains.
    Copy::Weight weight = Copy::Archive;
    enum Deleted {
        Remove,
        KeepAside, ///< The deletion is noted, and a restore by hand still finds the match.
        BringBack,
    };
    Deleted deleted = Remove;
};

/// What became of one match.
struct Outcome {
    enum Change { None, Added, Gained, Removed, Unreadable };
    Change change = None;
    bool cutShort = false; ///< A move is lost or refused in every copy.
    bool disagreed = false;
};

struct United {
    QHash<QString, Outcome> matches;
    bool playersChanged = false;
    QStringList otherHistories; ///< The match files that were written.

    bool gainedAnything() const;
};

/// Gives `into` what the copies have and it lacks, in one transaction, or in none if that is nothing.
Result<United> unite(Database &into, const QList<Copy> &copies, const Meeting &meeting);

/// A sentence for each of those files.
QStringList describeOtherHistories(const QStringList &paths);

} // namespace goodcard
