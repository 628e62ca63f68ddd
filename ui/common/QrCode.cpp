#include "ui/common/QrCode.h"

#include <qrcodegen.hpp>

namespace goodcard {

QImage qrCode(const QString &text, int side)
{
    constexpr int quietZone = 4;
    constexpr int capacity = 2953; // Bytes, in the largest version.
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > capacity)
        return {};
    const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::LOW);
    const int modules = code.getSize() + (2 * quietZone);
    QImage image(modules, modules, QImage::Format_RGB32);
    for (int y = 0; y < modules; ++y) {
        for (int x = 0; x < modules; ++x)
            image.setPixelColor(x, y, code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
    }
    return image.scaled(image.size() * std::max(1, side / modules));
}

QPixmap qrPixmap(const QString &text, int side, qreal pixelRatio)
{
    QPixmap pixmap = QPixmap::fromImage(qrCode(text, int(side * pixelRatio)));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace goodcard
