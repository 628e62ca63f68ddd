#include "ui/projector/scenes/Strip.h"

#include "ui/common/Button.h"

namespace goodcard::show {

namespace {

constexpr qreal stripRowHeight = 68;
constexpr qreal stripGap = 12;

/// Counted from the bottom.
QRectF stripRow(const Scene &scene, int row)
{
    const QSizeF margin = scene.size * overscan;
    const qreal bottom = scene.size.height() - margin.height() - (row * (stripRowHeight + stripGap));
    return {margin.width(), bottom - stripRowHeight, scene.size.width() - (2 * margin.width()), stripRowHeight};
}

void addHints(Scene &scene, const QList<KeyHint> &hints)
{
    const Theme &dark = Theme::dark();
    const QRectF row = stripRow(scene, 0);
    const qreal widest = (row.width() / qreal(hints.size())) - (2 * stripGap);
    QList<std::pair<Label, Label>> labels;
    QList<qreal> widths;
    for (const KeyHint &hint : hints) {
        const auto &[cap, text] =
            labels.emplace_back(Label{keyName(hint.key), Face::Body, 24, 24, dark.ink},
                                Label{hint.label, Face::Body, 36, 24, hint.isPrimary ? dark.onTag : dark.ink});
        widths.append(std::min(cap.width() + text.width() + 84, widest));
    }
    const QList<QRectF> boxes = flow(row.adjusted(0, -1, 0, 1), widths, stripRowHeight, 2 * stripGap);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        const auto &[cap, text] = labels[index];
        const Plate plate{.fill = hints[index].isPrimary ? dark.tag : dark.surface, .radius = 16};
        Piece &hint = scene.add(boxes[index], plate).presses(hints[index].button);
        QRectF box = boxes[index].adjusted(16, 8, -20, -8);
        if (!cap.text.isEmpty()) {
            const QRectF key = takeLeft(box, cap.width() + 24, 12).adjusted(0, 6, 0, -6);
            hint.with(key, Plate{.fill = 0x0C0907, .radius = 8}).with(key, cap);
        }
        hint.with(box, text);
    }
}

void addSeatRow(Scene &scene, const QList<KeyHint> &places)
{
    const Theme &paper = Theme::light();
    const QRectF row = stripRow(scene, 1);
    const QList<qreal> widths(places.size(), std::min((row.width() / qreal(places.size())) - stripGap, 300.0));
    const QList<QRectF> boxes = flow(row.adjusted(0, -1, 0, 1), widths, stripRowHeight, stripGap);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        scene.add(boxes[index], Plate{.fill = paper.card, .radius = 10})
            .with(Label{places[index].label, Face::Marker, 40, 28, paper.onCard}, 8, 4)
            .presses(places[index].button);
    }
}

bool hasButton(const QList<KeyHint> &hints, const QString &button)
{
    return std::ranges::find(hints, button, &KeyHint::button) != hints.end();
}

} // namespace

qreal topOfStrip(const Scene &scene, bool withSeats)
{
    return stripRow(scene, withSeats ? 1 : 0).top() - stripGap;
}

bool showsEveryPlace(const Scene &scene, const Situation &situation)
{
    return std::ranges::all_of(situation.places, [&](const KeyHint &place) {
        return std::ranges::find(scene.pieces, place.button, &Piece::button) != scene.pieces.end();
    });
}

void addStrip(Scene &scene, const Situation &situation, bool withSeats)
{
    const QRectF screen({}, scene.size);
    scene.add(screen.adjusted(-2, topOfStrip(scene, withSeats), 2, 2), Plate{.fill = 0x0C0907, .radius = 0});
    if (withSeats)
        addSeatRow(scene, situation.places);
    addHints(scene, situation.keys);
    if (situation.narration.isEmpty())
        return;
    // Under the hints. A laptop's own screen crops nothing.
    const QRectF hints = stripRow(scene, 0);
    scene.add({hints.left(), hints.bottom(), hints.width(), screen.bottom() - hints.bottom()},
              Label{situation.narration, Face::Body, 28, 20, Theme::dark().tag}.wrapped());
}

void dropIdleButtons(Scene &scene, const Situation &situation)
{
    for (Piece &piece : scene.pieces) {
        if (!hasButton(situation.places, piece.button))
            piece.button.clear();
    }
}

} // namespace goodcard::show
