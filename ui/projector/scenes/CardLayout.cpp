#include "ui/projector/scenes/CardLayout.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"

namespace goodcard::show {

namespace {

constexpr QRgb matColour = 0x4A6060;
constexpr qreal plateHeight = 70;
constexpr qreal slipHeight = 58;
constexpr qreal scoreWidth = 92;

} // namespace

void addRoundCorner(Scene &scene, const bestcard::PublicView &view, int round)
{
    QRectF box(scene.area.topLeft(), QSizeF(cornerWidth, 104));
    Piece &corner = scene.add(box, scene.sticker(scene.theme->card, 10)).tilted(-2);
    box.adjust(14, 8, -14, -10);
    const bool last = view.lastRoundCalled && view.round;
    corner.with(takeTop(box, 52), scene.text(Text::tr("round %1").arg(round), 44).in(scene.theme->onCard));
    const QString goal = view.inPlayOff ? ShowText::tr("play-off") : Text::tr("first to %1").arg(view.rules.target);
    corner.with(box,
                scene.text(last ? ShowText::tr("the last one") : goal, 28)
                    .in(last || view.inPlayOff ? Theme::light().redInk : Theme::light().muted));
}

CardLayout::CardLayout(Scene &scene, const QRectF &room, const QList<bool> &seated)
    : m_scene(scene)
    , m_seats(seatsOf(seated))
{
    const qsizetype ends = m_seats.size() > 3 ? 2 : 0;
    const qsizetype above = (m_seats.size() - ends) / 2;
    const qsizetype below = m_seats.size() - ends - above;
    const QSizeF cell(std::min((room.width() / 4) - 14, 430.0), room.height() / 3);
    QRectF rest = room;
    const auto row = [&](const QRectF &band, qsizetype count) {
        const qreal gap = std::min((band.width() - (qreal(count) * cell.width())) / qreal(count + 1), 110.0);
        return flow(band.adjusted(0, -1, 0, 1), QList<qreal>(count, cell.width()), cell.height(), gap);
    };
    QList<QRectF> cells = row(takeTop(rest, cell.height()), above);
    QList<QRectF> bottom = row(takeBottom(rest, cell.height()), below);
    const QRectF firstEnd = takeLeft(rest, cell.width(), 16);
    const QRectF lastEnd = takeRight(rest, cell.width(), 16);
    std::ranges::reverse(bottom);
    cells = ends > 0 ? QList{firstEnd} + cells + QList{lastEnd} + bottom : cells + bottom;
    for (qsizetype index = 0; index < m_seats.size(); ++index)
        m_cells.insert(m_seats[index], cells.value(index));
    m_middle = rest;

    const QRectF top = room.adjusted(36, 44, -36, -slipHeight - (plateHeight / 2));
    scene.add(top, scene.sticker(0xB9824A, 250)).with(Plate{.fill = clothColour, .radius = 230}, 22, 22);
    // One mat under the centre's card and its sign, so that the sign is not read as a player's.
    scene.add(mat(), Plate{.fill = matColour, .radius = 24}).presses("centre");
    for (const Seat seat : std::as_const(m_seats))
        scene.add(m_cells.value(seat)).presses(seatButton(seat));
}

QRectF CardLayout::mat() const
{
    const qreal height = m_middle.height() - 20;
    return centred({std::max(height * 0.72, 180.0), height}, m_middle.center());
}

void CardLayout::addCentreSign()
{
    QRectF box = mat().adjusted(8, 6, -8, 0);
    m_scene.add(takeTop(box, 42), Plate{.fill = matColour})
        .with(chalk(words::choiceName(bestcard::Choice::centre(), {}), 32), 2);
}

QRectF CardLayout::card(bestcard::Choice place) const
{
    if (place.kind != bestcard::Choice::Player)
        return cardAt(m_middle.center() + QPointF(0, 18), m_middle.height() - 90);
    const QRectF room = m_cells.value(place.seat).adjusted(0, 6, 0, -plateHeight - slipHeight - 6);
    return cardAt(room.center(), room.height());
}

QRectF CardLayout::plate(Seat seat) const
{
    QRectF cell = m_cells.value(seat).adjusted(0, 0, 0, -slipHeight);
    return takeBottom(cell, plateHeight);
}

QRectF CardLayout::token(Seat seat, int side) const
{
    const QRectF beside = card(bestcard::Choice::player(seat));
    return centred({84, 84}, {beside.center().x() + (side * ((beside.width() / 2) + 58)), beside.bottom() - 50});
}

QRectF CardLayout::slip(Seat seat) const
{
    QRectF cell = m_cells.value(seat);
    return takeBottom(cell, slipHeight).adjusted(8, -4, -8, 0);
}

QRectF CardLayout::cloth(int side) const
{
    QRectF room = m_middle.adjusted(0, 10, 0, -30);
    const qreal width = ((room.width() - mat().width()) / 2) - 12;
    return side < 0 ? takeLeft(room, width) : takeRight(room, width);
}

Label CardLayout::chalk(const QString &text, int size) const
{
    return m_scene.text(text, size).in(Theme::dark().ink);
}

Piece &CardLayout::addCard(bestcard::Choice place, std::optional<bestcard::Card> face)
{
    Piece &piece = m_scene.add(card(place), PlayingCard{face, m_scene.theme->card});
    return piece.tilted(place.kind == bestcard::Choice::Player ? (place.seat % 3 * 3) - 3 : 0);
}

Piece &CardLayout::addName(Seat seat, const QString &name, bool highlighted)
{
    const Theme &theme = *m_scene.theme;
    const QRectF box = plate(seat);
    return m_scene.add(box, m_scene.sticker(highlighted ? theme.tag : theme.card, 12))
        .with(box.adjusted(14, 0, -scoreWidth - 6, 0), m_scene.nameLabel(name).in(theme.onCard));
}

Piece &CardLayout::addScore(Seat seat, int score)
{
    QRectF box = plate(seat);
    return m_scene.add(takeRight(box, scoreWidth), Plate{.fill = m_scene.sticker({}).edge, .radius = 12})
        .with(chalk(words::number(score), nameSize).downTo(28), 2);
}

Piece &CardLayout::addColour(Seat seat, bestcard::Colour colour)
{
    QRectF box = token(seat, -1).adjusted(-4, -8, 4, 4);
    Piece &piece = m_scene.add(box, m_scene.sticker(art::hue(colour), 12)).tilted(-6);
    box.adjust(6, 10, -6, -8);
    piece.with(takeBottom(box, 26), m_scene.text(words::colourName(colour), 24).in(m_scene.theme->onCard));
    return piece.with(box, Drawing{art::symbol(colour), m_scene.theme->onCard});
}

Piece &CardLayout::addSlip(Seat seat, const QString &text)
{
    QRectF box = slip(seat);
    const Label label = m_scene.text(text, text.contains('\n') ? 24 : 32).in(m_scene.theme->onTag).downTo(16);
    const QStringList lines = text.split('\n');
    if (lines.size() == 1)
        box.setHeight(48);
    Piece &piece = m_scene.add(box, Plate{.fill = 0xFFE9A3, .radius = 8});
    box.adjust(6, 6, -6, -2);
    const qreal height = box.height() / qreal(lines.size());
    for (const QString &line : lines) {
        Label part = label;
        part.text = line;
        part.size = std::min(label.size, int(height / 4) * 4);
        piece.with(takeTop(box, height), part);
    }
    return piece;
}

Piece &CardLayout::addSpotlight(bestcard::Choice place)
{
    const QRectF box = card(place);
    return m_scene.add(centred(QSizeF(1.4, 1.4) * box.height(), box.center()),
                       Plate{.fill = m_scene.theme->green, .shape = Plate::Star});
}

} // namespace goodcard::show
