#pragma once

#include <QImage>

namespace goodcard {

/// Black on white with its quiet zone, as large as `side` allows with every module the same whole number of pixels.
/// Null if the text is too long for a QR code.
QImage qrCode(const QString &text, int side = 0);

} // namespace goodcard
