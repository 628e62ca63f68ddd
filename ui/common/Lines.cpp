#include "ui/common/Lines.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPixmapCache>

namespace goodcard::art {

namespace {

void drawPlainly(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text)
{
    const int flags = int(alignment) | Qt::TextSingleLine | Qt::TextDontClip;
    const qreal scale = narrowing(painter.font(), text, box.width());
    if (scale == 1) {
        painter.drawText(box, flags, isolated(elided(painter.font(), text, box.width())));
        return;
    }
    painter.save();
    painter.scale(scale, 1);
    painter.drawText(QRectF(box.x() / scale, box.y(), box.width() / scale, box.height()), flags,
                     isolated(abridged(text)));
    painter.restore();
}

} // namespace

qreal widthOf(const QFont &font, const QString &text)
{
    return keptIfSlow(font, text, {}, [&] { return QFontMetricsF(font).horizontalAdvance(abridged(text)); });
}

QString elided(const QFont &font, const QString &text, qreal width)
{
    return keptIfSlow(font, text, QString::number(width),
                      [&] { return QFontMetricsF(font).elidedText(abridged(text), Qt::ElideMiddle, width); });
}

qreal narrowing(const QFont &font, const QString &text, qreal width)
{
    constexpr qreal narrowest = 0.66;
    const qreal needed = widthOf(font, text);
    return needed > width && needed * narrowest <= width ? width / needed : 1;
}

void drawLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text)
{
    if (!hasEmoji(text) || painter.worldTransform().isScaling() || box.isEmpty()) {
        drawPlainly(painter, box, alignment, text);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio();
    const QPointF margin(4, QFontMetricsF(painter.font()).height()); // Letters may reach beyond the box.
    const QString key = painter.font().key()
        + QString::asprintf("/%g/%g/%g/%x/%x/%d/", box.width(), box.height(), ratio, uint(alignment),
                            painter.pen().color().rgba(), int(painter.layoutDirection()))
        + text;
    QPixmap line;
    if (!QPixmapCache::find(key, &line)) {
        line = QPixmap(((box.size() + (QSizeF(margin.x(), margin.y()) * 2)) * ratio).toSize());
        line.setDevicePixelRatio(ratio);
        line.fill(Qt::transparent);
        QPainter own(&line);
        own.setRenderHints(painter.renderHints());
        own.setLayoutDirection(painter.layoutDirection());
        own.setFont(painter.font());
        own.setPen(painter.pen());
        drawPlainly(own, {margin, box.size()}, alignment, text);
        own.end();
        QPixmapCache::insert(key, line);
    }
    painter.drawPixmap((box.topLeft() - margin).toPoint(), line);
}

} // namespace goodcard::art
