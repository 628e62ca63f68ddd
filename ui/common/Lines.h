#pragma once

#include "core/common/Roster.h"

#include <QCache>
#include <QFont>
#include <QRectF>

class QPainter;

// Text that may hold a name. Qt unpacks an emoji's picture each time that it measures or draws it, so that work is
// kept.
namespace goodcard::art {

/// What `work` measures. `details` spells out whatever else than the font and the text that depends on.
template <class Work> auto keptIfSlow(const QFont &font, const QString &text, const QString &details, Work work)
{
    if (!hasEmoji(text))
        return work();
    static QCache<QString, decltype(work())> kept(1000);
    const QString key = font.key() + '/' + details + '/' + text;
    if (!kept.contains(key))
        kept.insert(key, new auto(work()));
    return *kept.object(key);
}

qreal widthOf(const QFont &font, const QString &text);
/// Shortened in the middle, so that "Sam (2)" keeps its number.
QString elided(const QFont &font, const QString &text, qreal width);
/// How much a text that is a little too wide is narrowed, so that it need not be shortened. Otherwise 1.
qreal narrowing(const QFont &font, const QString &text, qreal width);
/// In the painter's font and the text's own direction, narrowed or elided to the box.
void drawLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text);

} // namespace goodcard::art
