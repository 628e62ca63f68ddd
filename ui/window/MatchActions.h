#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// What the host can do to a match of either game: undo, redo, rename, add a player, adjust, rematch and delete.
void addMatchActions(Desk &desk);

/// Asks first.
void askToDelete(Desk &desk, const QString &id, GameKind game, const QStringList &names);

} // namespace goodcard
