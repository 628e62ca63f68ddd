#pragma once

#include <QImage>
#include <QPixmap>

namespace goodcard {

/// Black on white with its quiet zone, as large as `side` allows with every module the same whole number of pixels.
/// Null if the text is too long for a QR code.
QImage qrCode(const QString &text, int side = 0);
/// The same for a label, on a screen with that pixel ratio.
QPixmap qrPixmap(const QString &text, int side, qreal pixelRatio);

} // namespace goodcard
