#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

// Single lines of text that may hold a name. Emoji are slow to measure and to draw, so the work on them is kept.
namespace goodcard::art {

qreal widthOf(const QFont &font, const QString &text);
/// Shortened in the middle, so that "Sam (2)" keeps its number.
QString elided(const QFont &font, const QString &text, qreal width);
/// How much a text that is a little too wide is narrowed, so that it need not be shortened. Otherwise 1.
qreal narrowing(const QFont &font, const QString &text, qreal width);
/// In the painter's font and the text's own direction, narrowed or elided to the box.
void drawLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text);

} // namespace goodcard::art
