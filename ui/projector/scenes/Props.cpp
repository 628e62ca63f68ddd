#include "ui/projector/scenes/Props.h"

#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"

#include <QFontMetricsF>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace goodcard::show {

QRectF centred(const QSizeF &size, const QPointF &centre)
{
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

QRectF squareIn(const QRectF &room)
{
    return centred(QSizeF(1, 1).scaled(room.size(), Qt::KeepAspectRatio), room.center());
}

QRectF cardAt(const QPointF &centre, qreal height)
{
    return centred({height / 1.4, height}, centre);
}

QList<QRectF> flow(const QRectF &room, const QList<qreal> &widths, qreal height, qreal gap)
{
    QList<QRectF> boxes;
    qreal y = 0;
    while (boxes.size() < widths.size() && y + height <= room.height()) {
        const qsizetype first = boxes.size();
        qreal x = 0;
        do {
            x = boxes.emplace_back(x, y, std::min(widths[boxes.size()], room.width()), height).right() + gap;
        } while (boxes.size() < widths.size() && x + widths[boxes.size()] <= room.width());
        for (qsizetype index = first; index < boxes.size(); ++index)
            boxes[index].translate((room.width() - x + gap) / 2, 0);
        y += height + gap;
    }
    for (QRectF &box : boxes)
        box.translate(room.left(), room.center().y() - ((y - gap) / 2));
    return boxes;
}

int columnsFor(const QSizeF &room, qsizetype count, const QSizeF &ideal)
{
    int best = 1;
    qreal bestFit = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const qreal rows = std::ceil(qreal(count) / columns);
        const qreal fit =
            std::min({1.0, room.width() / columns / ideal.width(), room.height() / rows / ideal.height()});
        if (fit > bestFit) {
            best = columns;
            bestFit = fit;
        }
    }
    return best;
}

int pageOf(Scene &scene, const Situation &situation, qsizetype pages)
{
    constexpr qint64 pageMs = 12'000;
    if (pages < 2)
        return 0;
    const qint64 turns = std::max<qint64>(situation.since.msecsTo(situation.now), 0) / pageMs;
    scene.changesAt(situation.since.addMSecs((turns + 1) * pageMs));
    return int(turns % pages);
}

QString timeLeft(Scene &scene, const QDateTime &now, const QDateTime &endsAt)
{
    scene.changesAt(words::nextCountdownChange(now, endsAt));
    // A line does not break between a number and its unit.
    return words::countdown(now, endsAt).replace(QRegularExpression("(?<=\\d) "), QChar(QChar::Nbsp));
}

QStringList shortened(QStringList names)
{
    for (QString &name : names) {
        if (name.size() > 16)
            name = art::elided(pixelFont(Face::Body, nameSize), name, nameSize * 9);
    }
    return names;
}

Label nameFor(const Scene &scene, const QString &name, qreal height)
{
    if (height >= 56)
        return scene.nameLabel(name, std::max(nameSize, int(height * 0.07) * 8));
    const int size = std::max(int(height * 0.19) * 4, 16);
    return scene.nameLabel(name, size).downTo(std::max(size - 8, 24));
}

qreal wobble(qsizetype index)
{
    return qreal((index * 5 % 7) - 3) * 0.6;
}

Piece &addHeading(Scene &scene, QRectF &room, const QString &title, const QString &subtitle)
{
    QRectF box = takeTop(room, 132, 8);
    if (scene.game == GameKind::BestCard)
        box.adjust(cornerWidth + 16, 0, -cornerWidth - 16, 0);
    Piece &heading = scene.add(box);
    if (!subtitle.isEmpty())
        heading.with(takeBottom(box, 54), scene.text(subtitle, 36).in(scene.theme->muted).downTo(22).wrapped());
    const Label label = scene.text(title, 72).downTo(36);
    heading.with(box, subtitle.isEmpty() ? label.wrapped() : label);
    std::ranges::reverse(heading.layers); // The title is read first.
    return heading;
}

Piece &addTag(Scene &scene, const QRectF &box, const QString &name, bool highlighted)
{
    const Theme &theme = *scene.theme;
    const bool goodBoy = scene.game == GameKind::GoodBoy;
    const Label label = nameFor(scene, name, box.height() * (goodBoy && box.height() < 66 ? 0.8 : 1));
    if (!goodBoy)
        return scene.add(box, scene.sticker(highlighted ? theme.tag : theme.card, 10)).with(label.in(theme.onCard), 16);
    return scene.add(box, scene.sticker(highlighted ? theme.collar : theme.tag, 0, Plate::Bone))
        .with(label.in(highlighted ? theme.onCollar : theme.onTag), box.height() * 0.25);
}

QList<Piece *> addTags(Scene &scene, const QRectF &room, const QStringList &names, qsizetype highlighted)
{
    if (names.isEmpty())
        return {};
    constexpr QSizeF ideal(440, 130);
    const int columns = columnsFor(room.size(), names.size(), ideal);
    const qreal rows = std::ceil(qreal(names.size()) / columns);
    const QSizeF cell = QSizeF(room.width() / columns, room.height() / rows).boundedTo({480, ideal.height()});
    const qreal gap = cell.height() * 0.13;
    const QList<QRectF> boxes = flow(room, QList<qreal>(names.size(), cell.width() - gap), cell.height() - gap, gap);
    QList<Piece *> tags;
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        Piece &tag = addTag(scene, boxes[index], names[index], index == highlighted);
        tags.append(&tag.tilted(names.size() > 12 ? 0 : wobble(index) * 0.7));
    }
    return tags;
}

void addFan(Scene &scene, const QRectF &room)
{
    using bestcard::Card;
    const qreal height = std::min(room.height() * 0.86, room.width() * 0.49);
    const QColor paper = scene.theme->card;
    for (const auto &[card, side] : {std::pair{Card::Kite, -1}, {Card::Teapot, 1}}) {
        const QPointF centre = room.center() + (QPointF(side * 0.6, 0.06) * height);
        scene.add(cardAt(centre, height * 0.86), PlayingCard{Card::Best, paper})
            .with(Drawing{art::drawing(card), scene.theme->onCard}, height * 0.08)
            .tilted(side * 14);
    }
    const QRectF best = cardAt(room.center(), height);
    const qreal rim = height * 0.04;
    scene.add(best.adjusted(-rim, -rim, rim, rim), Plate{.fill = scene.theme->green, .radius = rim * 2.4})
        .with(best, PlayingCard{Card::Best, paper});
}

void addMascots(Scene &scene, const QRectF &room)
{
    const qreal side = std::min(room.height(), room.width() / 2.5);
    QRectF both = centred({side * 2.5, side}, room.center());
    scene.add(takeLeft(both, side), Drawing{art::dog(art::Mood::Happy)}).tilted(-5);
    addFan(scene, both);
}

void addRays(Scene &scene, const QRectF &box, const When &when)
{
    QColor ink = scene.game == GameKind::GoodBoy ? scene.theme->tag : scene.theme->green;
    ink.setAlpha(scene.theme->isDark ? 46 : 80);
    scene.add(box, Rays{ink}).enters(when, effect::cut);
}

void addConfetti(Scene &scene, const When &when)
{
    QRandomGenerator scatter(7);
    for (int index = 0; index < 70; ++index) {
        const QPointF top(scatter.bounded(scene.size.width()), -60);
        const Pose fallen{.offset = {scatter.bounded(360.0) - 180, scene.size.height() + 120},
                          .angle = scatter.bounded(1200.0) - 600};
        const Plate flake{.fill = art::hue(bestcard::Colour(index % 5)), .radius = 3};
        scene.add({top, QSizeF(32, 16)}, flake)
            .leaves(when + scatter.bounded(900), {fallen, 1400 + scatter.bounded(700), QEasingCurve::OutSine});
    }
}

void addInvitation(Scene &scene, QRectF &room, const Invitation &invitation)
{
    if (invitation.url.isEmpty())
        return;
    const Theme &theme = *scene.theme;
    const QRectF side = takeRight(room, 400, 36);
    QRectF box = centred({side.width(), std::min(side.height(), 640.0)}, side.center());
    Piece &panel = scene.add(box, scene.sticker(Qt::white, 28));
    box.adjust(20, 18, -20, -22);
    const QString title =
        scene.game == GameKind::GoodBoy ? ShowText::tr("Join on your phone") : ShowText::tr("join on your phone");
    const QRectF code = takeBottom(box, 88, 8);
    panel.with(takeTop(box, 56), scene.text(title, 36).in(theme.onCard).downTo(20));
    panel.with(takeBottom(box, 48), Label{isolated(invitation.address), Face::Body, 36, 18, theme.onCard});
    panel.with(squareIn(box), QrSymbol{invitation.url});
    panel.with(code, Plate{.fill = theme.tag}).with(code, Label{invitation.code, Face::Body, 64, 28, theme.onTag});
}

} // namespace goodcard::show
