#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// The note "`kind`/N" of the latest match in which that player's seat N had one. Empty if there is none.
Result<QByteArray> latestSeatNote(Archive &archive, const QString &playerId, const QString &kind);

} // namespace goodcard
