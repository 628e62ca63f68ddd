#pragma once

#include "ui/common/Desk.h"

#include <QImage>

namespace goodcard::show {

/// Writes a PNG, whole or not at all.
Result<void> savePicture(const QImage &picture, const QString &path);

/// "Copy as image" and "Save as image", of what the show has or would have on it.
void addPictureActions(Desk &desk);

} // namespace goodcard::show
