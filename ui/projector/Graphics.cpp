#include "ui/projector/Graphics.h"

#include "ui/common/Art.h"
#include "ui/common/QrCode.h"
#include "ui/common/Words.h"

#include <QGuiApplication>
#include <QPainter>

namespace goodcard::show {

namespace {

constexpr QPointF shadowOffset(0, 7);
constexpr QColor shadowInk(20, 10, 0, 70);

QFont fontFor(Face face, int size)
{
    QFont font = pixelFont(face, size);
    font.setHintingPreference(QFont::PreferNoHinting); // So that text is as wide at every scale.
    return font;
}

bool fits(const Label &label, const QFont &font, const QSizeF &room)
{
    const QFontMetricsF metrics(font);
    if (!label.wraps)
        return art::widthOf(font, label.text) <= room.width();
    const QSizeF needed = metrics.boundingRect(QRectF({}, room), Qt::TextWordWrap, abridged(label.text)).size();
    return needed.width() <= room.width() && needed.height() <= room.height() + bleed;
}

/// The largest font in which the label fits, if there is one.
std::optional<QFont> fittedFont(const Label &label, const QSizeF &room)
{
    // In coarse steps, since each size is another font to load.
    for (int size = label.size; size > label.smallest; size = size * 7 / 32 * 4) {
        if (QFont font = fontFor(label.face, size); fits(label, font, room))
            return font;
    }
    const QFont smallest = fontFor(label.face, label.smallest);
    return fits(label, smallest, room) ? std::optional(smallest) : std::nullopt;
}

QString elided(const QFont &font, const QString &text, qreal width)
{
    constexpr QChar isolate(0x2068);
    constexpr QChar endOfIsolate(0x2069);
    QString shown = art::elided(font, text, width);
    // A right-to-left name that lost its end would turn the rest of the sentence round.
    if (const qsizetype cut = shown.indexOf(u'…'); cut >= 0 && shown.count(isolate) > shown.count(endOfIsolate))
        shown.insert(cut, endOfIsolate);
    return shown;
}

void paintInto(QPainter &painter, const QRectF &box, const Label &label)
{
    const std::optional<QFont> fitted = fittedFont(label, box.size());
    painter.setFont(fitted ? *fitted : fontFor(label.face, label.smallest));
    painter.setPen(label.ink);
    if (label.wraps && fitted) {
        painter.drawText(box, label.side | Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip,
                         isolated(label.text));
        return;
    }
    const qreal scale = fitted ? 1 : art::narrowing(painter.font(), label.text, box.width());
    const QString shown =
        isolated(fitted || scale < 1 ? label.text : elided(painter.font(), label.text, box.width() + 1));
    const qreal spare = box.width() - (art::widthOf(painter.font(), shown) * scale);
    const bool atLeft = (label.side == Qt::AlignLeft) == QGuiApplication::isLeftToRight();
    const qreal indent = label.side == Qt::AlignHCenter ? spare / 2 : atLeft ? 0 : spare;
    painter.save();
    painter.scale(scale, 1);
    // On a baseline of our own, which a taller script in one name does not move.
    painter.drawText(QPointF((box.left() + indent) / scale, box.center().y() + (painter.font().pixelSize() * 0.34)),
                     shown);
    painter.restore();
}

QPointF onEllipse(const QRectF &box, qreal turn, qreal reach)
{
    const qreal angle = qDegreesToRadians(turn * 360);
    return box.center() + (QPointF(std::sin(angle) * box.width(), -std::cos(angle) * box.height()) * reach / 2);
}

QPainterPath outlineOf(const Plate &plate, const QRectF &box)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (plate.shape == Plate::Bone)
        return art::bone(box);
    if (plate.shape == Plate::Star) {
        constexpr int corners = 32;
        path.moveTo(onEllipse(box, 0, 1));
        for (int corner = 1; corner <= corners; ++corner)
            path.lineTo(onEllipse(box, qreal(corner) / corners, corner % 2 == 0 ? 1 : 0.82));
        return path;
    }
    const qreal radius = std::min({plate.radius, box.width() / 2, box.height() / 2});
    const qreal tail = plate.shape == Plate::Bubble ? 24 : 0;
    path.addRoundedRect(box.adjusted(0, 0, 0, -tail), radius, radius);
    if (tail > 0) {
        const QPointF tip(box.center().x(), box.bottom());
        path.addPolygon(QPolygonF{tip, tip + QPointF(-26, -tail - 6), tip + QPointF(26, -tail - 6), tip});
    }
    return path;
}

void paintInto(QPainter &painter, const QRectF &box, const Plate &plate)
{
    constexpr qreal edge = 4;
    if (!plate.edge.isValid()) {
        painter.fillPath(outlineOf(plate, box), plate.fill);
        return;
    }
    const QPainterPath path = outlineOf(plate, box.adjusted(edge, edge, -edge, -edge));
    painter.fillPath(outlineOf(plate, box.translated(shadowOffset)), shadowInk);
    painter.strokePath(path, QPen(plate.edge, edge * 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, plate.fill);
}

void paintInto(QPainter &painter, const QRectF &box, const Drawing &drawing)
{
    art::draw(painter, box, drawing.name, drawing.ink);
}

void paintInto(QPainter &painter, const QRectF &box, const PlayingCard &card)
{
    paintInto(painter, box.translated(shadowOffset), Plate{.fill = shadowInk, .radius = box.width() * 0.08});
    constexpr QRgb manila = 0xEBD3A0; // So that a back is never taken for the blank card.
    art::drawCard(painter, box, card.card, card.card ? card.paper : manila, Theme::light().onCard);
}

void paintInto(QPainter &painter, const QRectF &box, const ColourCard &card)
{
    art::drawColour(painter, box, card.colour);
}

void paintInto(QPainter &painter, const QRectF &box, const Stroke &stroke)
{
    painter.setPen(QPen(stroke.ink, stroke.width, stroke.style, Qt::RoundCap));
    // One by one: the rasteriser takes far longer over a wide line that zigzags.
    for (qsizetype index = 1; index < stroke.points.size(); ++index)
        painter.drawLine(box.topLeft() + stroke.points[index - 1], box.topLeft() + stroke.points[index]);
}

void paintInto(QPainter &painter, const QRectF &box, const Dial &dial)
{
    const qreal half = box.width() * 0.04;
    painter.setPen(QPen(dial.ink, half * 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(box.adjusted(half, half, -half, -half), 90 * 16, qRound(-dial.share * 360 * 16));
}

void paintInto(QPainter &painter, const QRectF &box, const Rays &rays)
{
    constexpr qreal count = 14;
    painter.setPen(Qt::NoPen);
    painter.setBrush(rays.ink);
    for (int ray = 0; ray < count; ++ray) {
        const qreal reach = ray % 2 == 0 ? 1 : 0.88;
        painter.drawConvexPolygon(QPolygonF{box.center(), onEllipse(box, (ray - 0.25) / count, reach),
                                            onEllipse(box, (ray + 0.25) / count, reach)});
    }
}

void paintInto(QPainter &painter, const QRectF &box, const QrSymbol &symbol)
{
    const QRect room = painter.transform().mapRect(box).toRect();
    const QImage code = qrCode(symbol.url, room.width());
    painter.resetTransform();
    painter.drawImage(room.center() - code.rect().center(), code);
}

} // namespace

qreal Label::width() const
{
    return art::widthOf(fontFor(face, size), text);
}

void paintGraphic(QPainter &painter, const QRectF &box, const Graphic &graphic)
{
    painter.save();
    std::visit([&](const auto &what) { paintInto(painter, box, what); }, graphic);
    painter.restore();
}

} // namespace goodcard::show
