#include "ui/projector/scenes/Host.h"

#include "ui/projector/scenes/Scoreboard.h"

namespace goodcard::show {

namespace {

/// Wrapped, and no taller than its box. It shrinks a long way rather than lose words.
Label fitted(const Scene &scene, const QString &words, int pixels, const QRectF &box)
{
    return scene.text(words, std::min(pixels, int(box.height() / 5) * 4)).downTo(16).wrapped();
}

/// A yellow slip in handwriting, taped to the wall.
void addNote(Scene &scene, QRectF box, const goodboy::Fact &note, const QStringList &names)
{
    const Theme &paper = Theme::light();
    const QRectF tape = centred({180, 36}, {box.center().x(), box.top() + 18});
    const bool isLow = box.height() < 240;
    Piece &slip = scene.add(box).tilted(isLow ? -0.6 : -2);
    slip.enters(beat(QStringLiteral("note %1").arg(note.author), note.entry), effect::stamp);
    slip.with(box.adjusted(0, 16, 0, 0), scene.sticker(0xFFF3A6, 4))
        .with(tape, Plate{.fill = QColor(196, 160, 110, 200), .radius = 2});
    box.adjust(28, 40, -28, -16);
    const auto write = [&](const QRectF &line, const QString &words, int pixels, const QColor &ink) {
        slip.with(line, fitted(scene, words, pixels, line).in(ink).with(&Label::face, Face::Marker));
    };
    if (!isLow)
        write(takeTop(box, 48), ShowText::tr("A note says:"), 36, paper.onCard);
    const QString quote = words::trick(note.details);
    write(quote.isEmpty() ? box : takeTop(box, box.height() * 0.36), words::event({note}, names), 72, paper.onCard);
    if (!quote.isEmpty())
        write(box, quote, 60, paper.redInk);
}

void addStep(Scene &scene, QRectF box, const Host &host)
{
    Piece &piece = scene.add(box);
    if (!host.step.isEmpty()) {
        const QRectF line = host.quote.isEmpty() ? box : takeTop(box, std::min(box.height() * 0.36, 76.0));
        piece.with(line, fitted(scene, host.step, 56, line).in(scene.theme->muted));
    }
    if (!host.quote.isEmpty())
        piece.with(box, fitted(scene, host.quote, 64, box).in(scene.theme->redInk));
}

} // namespace

QRectF takeHostsPlace(QRectF &room, qsizetype players)
{
    if (players > Scoreboard::fewPlayers)
        return takeTop(room, 180, 16);
    constexpr qreal namesNeed = 820;
    return takeLeft(room, std::min(room.width() * 0.44, room.width() - namesNeed), 36);
}

void addQuestion(const Scene &scene, Piece &piece, QRectF box, const words::Question &question)
{
    const QRectF below = question.advice.isEmpty() ? QRectF() : takeBottom(box, box.height() * 0.32);
    piece.with(box, fitted(scene, question.headline, 104, box));
    if (!question.advice.isEmpty())
        piece.with(below, fitted(scene, question.advice, 56, below).in(scene.theme->muted));
}

void addHost(Scene &scene, QRectF place, const Host &host, const QStringList &names)
{
    const bool isStrip = place.width() > place.height() * 2;
    const bool hasStep = !host.step.isEmpty() || !host.quote.isEmpty();
    const qreal height = place.height();
    const QRectF corner = isStrip ? takeLeft(place, height * 0.8, 12) : QRectF();
    if (host.note)
        addNote(scene, isStrip ? takeRight(place, place.width() * 0.44, 20) : takeTop(place, height * 0.42, 32),
                *host.note, names);
    else if (hasStep && isStrip)
        addStep(scene, takeRight(place, place.width() * 0.4, 20), host);
    else if (hasStep)
        addStep(scene, takeTop(place, host.quote.isEmpty() ? 90 : height * 0.26, 16), host);

    const QRectF bubble = isStrip ? place : takeTop(place, height * (host.note ? 0.34 : 0.45), 4);
    Piece &speech =
        scene.add(bubble, scene.sticker(scene.theme->surface, 44, isStrip ? Plate::Rounded : Plate::Bubble));
    addQuestion(scene, speech, bubble.adjusted(32, 16, -32, isStrip ? -16 : -48), host.says);
    if (host.speaksAt)
        speech.enters(*host.speaksAt, effect::pop);
    scene.add(squareIn(isStrip ? corner : place), Drawing{art::dog(host.mood)});
}

} // namespace goodcard::show
