#include "ui/common/Words.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

namespace {

void addReplayedPlace(Scene &scene, QRectF box, const ReplayPlace &place)
{
    const Theme &theme = *scene.theme;
    Piece &piece = scene.add(box, scene.sticker(place.hasCard || place.winner ? theme.tag : theme.card, 18));
    box.adjust(18, 12, -18, -14);
    piece.with(takeTop(box, 58), scene.nameLabel(place.name).in(theme.onCard));
    QRectF notes = takeBottom(box, 108, 6);
    const qreal lineHeight = notes.height() / qreal(std::max<qsizetype>(3, place.notes.size()));
    for (const QString &note : place.notes)
        piece.with(takeTop(notes, lineHeight), scene.text(note, 30).in(theme.onCard).downTo(22));
    const qreal height = std::min(box.height() - 8, box.width() * 0.5);
    // What was noted lies smaller, before what was dealt.
    for (const auto &[card, share] : {std::pair{place.noted, 0.72}, {place.held, 1.0}}) {
        if (card)
            piece.with(cardAt(takeLeft(box, height * share / 1.4, 10).center(), height * share),
                       PlayingCard{card, theme.card});
    }
    if (place.colour)
        piece.with(squareIn(takeTop(box, 44, 4)), ColourCard{*place.colour});
    if (place.winner)
        piece.with(squareIn(takeTop(box, box.height() * 0.4)), Drawing{"marks/crown", theme.onCard});
    if (place.score)
        piece.with(box, scene.text(words::number(*place.score), 80).in(theme.onCard).downTo(32));
}

} // namespace

void replayScene(Scene &scene, const ReplayView &replay)
{
    scene.name = "replay";
    scene.game = GameKind::BestCard;
    QRectF room = scene.area;
    addHeading(scene, room, replay.sentence, replay.detail);
    const int columns = columnsFor(room.size(), replay.places.size(), {400, 440});
    const qreal rows = std::ceil(qreal(replay.places.size()) / columns);
    const QList<qreal> widths(replay.places.size(), (room.width() / columns) - 20);
    const QList<QRectF> boxes = flow(room, widths, std::min((room.height() / rows) - 20, 380.0), 20);
    for (qsizetype index = 0; index < boxes.size(); ++index)
        addReplayedPlace(scene, boxes[index], replay.places[index]);
}

} // namespace goodcard::show
