#include "ui/common/Art.h"

#include "ui/common/BestCardWords.h"
#include "ui/common/Words.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace goodcard::art {

namespace {

QSvgRenderer &rendererFor(const QString &name, const QColor &ink)
{
    // Bounded by the drawings times the theme's inks.
    static std::map<std::pair<QString, QRgb>, std::unique_ptr<QSvgRenderer>> parsed;
    std::unique_ptr<QSvgRenderer> &renderer = parsed[{name, ink.rgb()}];
    if (!renderer) {
        QFile file(":/drawings/" + name + ".svg");
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        renderer = std::make_unique<QSvgRenderer>(svg.replace("\"#000\"", '"' + ink.name().toLatin1() + '"'));
    }
    return *renderer;
}

} // namespace

void draw(QPainter &painter, const QRectF &box, const QString &name, const QColor &ink)
{
    if (name.isEmpty())
        return;
    QSvgRenderer &renderer = rendererFor(name, ink);
    QRectF fitted({}, renderer.viewBoxF().size().scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    renderer.render(&painter, fitted);
}

QString dog(Mood mood)
{
    static constexpr std::array moods{"calm", "happy", "sly", "caught", "sleepy", "winner"};
    return QStringLiteral("dog/") + moods.at(size_t(mood));
}

QString drawing(bestcard::Card card)
{
    return card == bestcard::Card::Best ? QString() : QStringLiteral("cards/") + bestcard::cardWords.at(size_t(card));
}

QString symbol(bestcard::Colour colour)
{
    return QStringLiteral("colours/") + bestcard::colourWords.at(size_t(colour));
}

QColor hue(bestcard::Colour colour)
{
    static constexpr std::array<QRgb, 5> hues{0x2FBF5B, 0xF28B7D, 0x84B6F0, 0xF4D35E, 0xC3A1E8};
    return hues.at(size_t(colour));
}

QPainterPath bone(const QRectF &box)
{
    const qreal knob = box.height() * 0.29;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(box.adjusted(knob, box.height() * 0.12, -knob, -box.height() * 0.12));
    for (const qreal x : {box.left() + knob, box.right() - knob}) {
        for (const qreal y : {box.top() + knob, box.bottom() - knob})
            path.addEllipse(QPointF(x, y), knob, knob);
    }
    return path;
}

void drawStamp(QPainter &painter, const QRectF &box, const QColor &ink, int variation)
{
    painter.save();
    painter.translate(box.center());
    painter.rotate((variation * 7 % 19) - 9);
    draw(painter, box.translated(-box.center()), "marks/stamp", ink);
    painter.restore();
}

void drawColour(QPainter &painter, const QRectF &box, bestcard::Colour colour)
{
    const qreal margin = std::min(box.width(), box.height()) * 0.14;
    QPainterPath path;
    path.addRoundedRect(box, margin * 1.5, margin * 1.5);
    painter.fillPath(path, hue(colour));
    draw(painter, box.adjusted(margin, margin, -margin, -margin), symbol(colour), Theme::light().onCard);
}

void drawCard(QPainter &painter, const QRectF &box, std::optional<bestcard::Card> card, const QColor &paper,
              const QColor &ink)
{
    const qreal unit = box.width() / 10;
    painter.save();
    painter.setPen(QPen(ink, std::max(1.0, unit * 0.16)));
    painter.setBrush(paper);
    painter.drawRoundedRect(box, unit * 0.8, unit * 0.8);
    const QRectF inside = box.adjusted(unit, unit, -unit, -unit);
    if (!card) {
        draw(painter, inside, "marks/back", ink);
    } else if (card != bestcard::Card::Best) {
        draw(painter, inside.adjusted(0, 0, 0, -unit * 2), drawing(*card), ink);
        painter.setFont(pixelFont(Face::Marker, box.width() * nameOnCard));
        drawLine(painter, inside.adjusted(-unit / 2, inside.height() - (unit * 2.4), unit / 2, 0), Qt::AlignCenter,
                 words::cardName(*card));
    }
    painter.restore();
}

} // namespace goodcard::art
