#pragma once

#include "ui/common/FileDialogs.h"
#include "ui/common/Theme.h"
#include "ui/projector/Situation.h"

#include <QImage>

namespace goodcard::show {

/// What the show has on it, with a name and a date at its foot. `party` is the party's name, if it has one.
QImage sharedPicture(const Situation &situation, const QString &party, const QSize &size, const Theme &theme);

/// Writes a PNG, whole or not at all.
Result<void> savePicture(const QImage &picture, const QString &path);

/// "Copy as image" and "Save as image", of what the show has or would have on it.
void addPictureActions(Desk &desk, Room &room, Archive &archive, FileDialogs &files);

} // namespace goodcard::show
