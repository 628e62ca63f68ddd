#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"

// The window's own actions, beside those of the features.
namespace goodcard {

/// What the host can do to a match of either game: undo, redo, see to a player, add one, rematch and delete.
void addMatchActions(Desk &desk, Room &room, Library &library);

/// Asks first.
void askToDelete(QWidget *parent, Library &library, const QString &id, GameKind game, const QStringList &names);

/// How to play each game, the sheet of shortcuts, and about.
QList<QAction *> addHelpActions(Desk &desk, Room &room);

/// Language, theme, motion, peeking and the narrator.
void askForSettings(Desk &desk, Settings &settings);

} // namespace goodcard
