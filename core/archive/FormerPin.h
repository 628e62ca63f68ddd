#pragma once

#include "core/archive/Archive.h"

namespace goodcard {

/// The hashed PIN of the latest match in which that player had one. Empty if there is none.
Result<QByteArray> formerPinOf(Archive &archive, const QString &playerId);

} // namespace goodcard
