#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// A name and a span of time. The finished matches that count in it, and whose result has been told, belong to it.
struct Party {
    QString name; ///< May be empty.
    QDateTime from; ///< Both ends are included. A null one leaves that end open.
    QDateTime to;
    bool grows = true; ///< `to` follows further matches, until there is a break of more than a day.
    QString id; ///< Empty while it is only proposed.

    bool contains(const QDateTime &time) const { return time >= from && (!to.isValid() || time <= to); }
    bool operator==(const Party &) const = default;
};

/// Newest first: those that were kept, and one proposed for each run of other matches with no break longer than a day.
Result<QList<Party>> parties(Archive &archive);
/// The newest that does not lie in the future, unless all do.
Result<std::optional<Party>> latestParty(Archive &archive, const QDateTime &now);
/// The latest, unless it lies in the future or a break has ended it.
Result<std::optional<Party>> presentParty(Archive &archive, const QDateTime &now);
/// It may have grown, or lost some or all of its matches.
Result<std::optional<Party>> partyAsItIsNow(Archive &archive, const Party &former);

/// Stores a new party, or the changes to one. Refused if it has no match, or takes one from a party that has a name.
Result<Party> keepParty(Archive &archive, Party party);

} // namespace goodcard
