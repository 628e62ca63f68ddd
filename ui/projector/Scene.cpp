#include "ui/projector/Scene.h"

#include "ui/common/Words.h"

namespace goodcard::show {

namespace {

void mirrorIn(QRectF &box, qreal width)
{
    box.moveLeft(width - box.right());
}

void mirrorLayer(Layer &layer, qreal width)
{
    mirrorIn(layer.box, width);
    if (auto *stroke = std::get_if<Stroke>(&layer.graphic)) {
        for (QPointF &point : stroke->points)
            point.setX(layer.box.width() - point.x());
    }
}

} // namespace

Piece &Piece::with(const QRectF &where, const Graphic &graphic)
{
    layers.append({where.translated(-box.topLeft()), graphic});
    return *this;
}

Piece &Piece::with(const Graphic &graphic, qreal sideMargin, qreal endMargin)
{
    return with(box.adjusted(sideMargin, endMargin, -sideMargin, -endMargin), graphic);
}

Piece &Piece::tilted(qreal degrees)
{
    tilt = degrees;
    return *this;
}

Piece &Piece::means(const QString &text)
{
    meaning = text;
    return *this;
}

Piece &Piece::presses(const QString &name)
{
    button = name;
    return *this;
}

Piece &Piece::enters(const When &when, const Effect &effect)
{
    motion.entrance = {when, effect};
    return *this;
}

Piece &Piece::leaves(const When &when, const Effect &effect)
{
    motion.exit = {when, effect};
    return *this;
}

Scene::Scene(const QSize &screen, const Theme &colours)
    : theme(&colours)
    , size(QSizeF(screen).scaled(1518, 1138, Qt::KeepAspectRatioByExpanding))
    , area({}, (size * (1 - (2 * overscan))).boundedTo({2120, 1144}))
{
    area.moveCenter(QRectF({}, size).center());
}

Piece &Scene::add(const QRectF &box)
{
    return pieces.emplace_back(Piece{.box = box});
}

void Scene::addCurtain(const QColor &colour, const When &down, const When &up)
{
    const Effect drawn{{.offset = {0, -size.height()}}, 160};
    add({{}, size}).enters(down, drawn).leaves(up, drawn).curtain = colour;
}

void Scene::changesAt(const QDateTime &time)
{
    if (time.isValid() && (!staleAt.isValid() || time < staleAt))
        staleAt = time;
}

Label Scene::text(const QString &words, int pixels) const
{
    return {.text = words, .face = faceOf(game), .size = pixels, .smallest = pixels * 2 / 3, .ink = theme->ink};
}

Label Scene::nameLabel(const QString &player, int pixels) const
{
    return text(isolated(player), pixels).downTo(nameSize);
}

Plate Scene::sticker(const QColor &fill, qreal radius, Plate::Shape shape) const
{
    return {fill, theme->isDark ? QColor(0x0C0907) : theme->ink, radius, shape};
}

void Scene::mirror()
{
    for (Piece &piece : pieces) {
        mirrorIn(piece.box, size.width());
        piece.tilt = -piece.tilt;
        for (Layer &layer : piece.layers)
            mirrorLayer(layer, piece.box.width());
        for (std::optional<Tween> *tween : {&piece.motion.entrance, &piece.motion.exit}) {
            if (*tween)
                (*tween)->effect.pose.offset.rx() *= -1;
        }
    }
}

const Piece *Scene::buttonAt(const QPointF &point, const Ages &ages) const
{
    const auto hit = std::find_if(pieces.crbegin(), pieces.crend(), [&](const Piece &piece) {
        const bool isButton = !piece.button.isEmpty() && piece.box.contains(point);
        return (isButton || piece.curtain.isValid()) && piece.motion.poseAt(ages);
    });
    return hit == pieces.crend() || hit->button.isEmpty() ? nullptr : &*hit;
}

Ages Scene::beats() const
{
    Ages lengths;
    const auto reach = [&](const When &end) { lengths[end.beat] = std::max<qint64>(lengths[end.beat], end.ms); };
    for (const Piece &piece : pieces) {
        for (const std::optional<Tween> &tween : {piece.motion.entrance, piece.motion.exit}) {
            if (tween)
                reach(tween->when + tween->effect.length);
        }
    }
    for (const SoundCue &cue : sounds)
        reach(cue.when);
    if (outcomeAt)
        reach(*outcomeAt);
    return lengths;
}

QString Scene::transcript() const
{
    QStringList lines;
    for (const Piece &piece : pieces) {
        QStringList parts;
        for (const Layer &layer : piece.layers) {
            if (const auto *label = std::get_if<Label>(&layer.graphic))
                parts.append(label->text);
        }
        parts.append(piece.meaning);
        parts.removeAll(QString());
        if (!piece.motion.exit && !parts.isEmpty())
            lines.append(parts.join(' '));
    }
    return lines.join('\n');
}

} // namespace goodcard::show
