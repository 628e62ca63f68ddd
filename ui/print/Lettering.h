#pragma once

#include "ui/common/Theme.h"

#include <QRectF>

class QPainter;

// Text on paper. Every length is in millimetres.
namespace goodcard::printing {

inline constexpr QRgb blackInk = 0x000000;
inline constexpr QRgb greyInk = 0x555555;
inline constexpr QRgb faintInk = 0xB4B4B4; ///< For lines, never for text.

/// What text does when it is too long for its box.
enum class Fit {
    Wrap, ///< Takes more lines, then shrinks.
    Line, ///< Shrinks on one line.
    Shorten, ///< Shrinks a little, then loses its middle. For a name that is in full elsewhere.
};

struct Type {
    qreal size = 3.3;
    Face face = Face::Body;
    Qt::Alignment align = Qt::AlignLeading | Qt::AlignVCenter;
    Fit fit = Fit::Wrap;
    QRgb ink = blackInk;
};

inline constexpr Qt::Alignment atTop = Qt::AlignLeading | Qt::AlignTop;
inline constexpr Qt::Alignment atEnd = Qt::AlignTrailing | Qt::AlignVCenter;

/// The height that `text` takes at its full size.
qreal heightOf(const QString &text, qreal width, const Type &type);
void drawLettering(QPainter &painter, const QRectF &box, const QString &text, const Type &type);

} // namespace goodcard::printing
