#pragma once

#include <QImage>

namespace goodcard {

/// Black on white with its quiet zone, one pixel a module: scale it by a whole number, without smoothing.
/// Null if the text is too long for a QR code.
QImage qrCode(const QString &text);

} // namespace goodcard
