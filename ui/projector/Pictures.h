#pragma once

#include "ui/common/FileDialogs.h"
#include "ui/table/Room.h"

#include <QImage>

namespace goodcard::show {

/// Writes a PNG, whole or not at all.
Result<void> savePicture(const QImage &picture, const QString &path);

/// "Copy as image" and "Save as image", of what the show has or would have on it.
void addPictureActions(Desk &desk, Room &room, Archive &archive, FileDialogs &files);

} // namespace goodcard::show
