#include "ui/projector/scenes/PartyProps.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"

namespace goodcard::show {

namespace {

void addPartyLine(Scene &scene, QRectF box, const PartyPlayer &player, double mostWins, const StandingsLook &look)
{
    const bool hidden = player.rank <= look.hiddenRanks;
    const bool crowned = look.crowns && player.isChampion();
    const Theme &paper = Theme::light();
    const qreal height = box.height();
    const auto sized = [&](const QString &text) { return nameFor(scene, text, std::min(height, 96.0)); };
    Piece &line = scene.add(box);
    const QRectF plate = box.adjusted(0, height * 0.06, 0, -height * 0.06);
    line.with(plate, Plate{.fill = hidden ? paper.muted : paper.background, .radius = height * 0.22});
    if (hidden) {
        line.with(box, sized("?").in(Qt::white));
        return;
    }
    if (player.wins > 0) {
        QRectF bar = plate;
        bar.setWidth(std::max(plate.width() * player.wins / mostWins, height * 0.5));
        line.with(bar, Plate{.fill = crowned ? paper.tag : QColor(0xF9E3AE), .radius = height * 0.22});
    }
    const QRectF badge = takeLeft(box, std::min(height, 84.0), 8);
    if (crowned)
        line.with(squareIn(badge.adjusted(10, 6, -2, -6)), Drawing{"marks/crown", paper.collar});
    else
        line.with(badge.adjusted(8, 0, 0, 0), sized(words::number(player.rank)).in(paper.muted).downTo(16));
    box.adjust(0, 0, -height * 0.24, 0);
    Label wins = sized(words::winCount(player.fame.overall)).in(paper.onCard).aligned(Qt::AlignRight);
    // Words in place of a number must leave room for the name.
    const bool holdsTwoLines = height >= 64;
    if (player.fame.overall.sharedWins > 0)
        wins = holdsTwoLines ? wins.downTo(20).wrapped() : wins.downTo(16);
    const QRectF figure = takeRight(box, std::min(wins.width() + 4, box.width() * (holdsTwoLines ? 0.34 : 0.42)), 12);
    line.with(box, sized(player.fame.label).in(paper.onCard).aligned(Qt::AlignLeft)).with(figure, wins);
}

} // namespace

Recap withShortNames(Recap recap)
{
    for (PartyPlayer &player : recap.players)
        player.fame.label = shortened({player.fame.label}).first();
    return recap;
}

void withMedal(Piece &piece, const Scene &scene, const QRectF &box, const QString &drawing, int variation)
{
    using enum bestcard::Colour;
    static constexpr std::array hues{Yellow, Purple, Blue, Red, Green};
    const QColor hue = art::hue(hues.at(size_t(variation) % hues.size()));
    const QRectF medal = squareIn(box);
    const auto inner = [&](qreal share) { return centred(medal.size() * share, medal.center()); };
    piece.with(medal, scene.sticker(hue, 0, Plate::Star));
    piece.with(inner(0.68), Plate{.fill = Qt::white, .radius = medal.width()});
    piece.with(inner(0.5), Drawing{drawing, Theme::light().ink});
}

Piece &addHonourCard(Scene &scene, const QRectF &box, const words::Honour &honour, int variation)
{
    const Theme &paper = Theme::light();
    Piece &card = scene.add(box, scene.sticker(scene.theme->card, 30));
    QRectF room = box.adjusted(18, 16, -22, -18);
    withMedal(card, scene, takeLeft(room, std::min({room.height(), room.width() * 0.29, 220.0}), 18), honour.drawing,
              variation);
    room = centred({room.width(), std::min(room.height(), 250.0)}, room.center());
    const qreal unit = room.height() / 10;
    const auto size = [&](qreal units) { return int(unit * units / 4) * 4; };
    card.with(takeTop(room, unit * 2.3), scene.text(honour.title, size(2)).in(paper.redInk).aligned(Qt::AlignLeft));
    const QRectF why = takeBottom(room, unit * 3);
    const Label names = scene.text(honour.who(3), std::max(size(3.4), nameSize)).in(paper.onCard);
    card.with(room, names.downTo(honour.names.size() == 1 ? nameSize : 24).aligned(Qt::AlignLeft).wrapped());
    return card.with(why,
                     Label{honour.reason, Face::Body, std::max(size(1.7), 24), 20, paper.muted, Qt::AlignLeft, true});
}

Piece &addChampionTag(Scene &scene, const QRectF &box, const words::Honour &champions)
{
    const Label names = scene.text(champions.who(), int(box.height() * 0.13) * 4).in(scene.theme->onTag);
    const qreal width =
        std::clamp(names.width() + (box.height() * 1.3), std::min(box.height() * 3, box.width()), box.width());
    return scene.add(centred({width, box.height()}, box.center()), scene.sticker(scene.theme->tag, 0, Plate::Bone))
        .with(names.downTo(champions.names.size() == 1 ? nameSize : 32).wrapped(), box.height() * 0.36,
              box.height() * 0.2)
        .tilted(-2);
}

QList<Piece *> addFigures(Scene &scene, const QRectF &room, const Recap &recap)
{
    const QStringList figures = words::partyFigures(recap);
    const qreal height = std::min(room.height(), 110.0);
    const qreal widest = (room.width() / qreal(figures.size())) - 20;
    QList<Label> labels;
    QList<qreal> widths;
    for (const QString &figure : figures) {
        labels.append(scene.text(figure, int(height * 0.125) * 4).in(scene.theme->onTag).downTo(24));
        widths.append(std::min(labels.last().width() + 64, widest));
    }
    const QList<QRectF> boxes = flow(room, widths, height, 20);
    QList<Piece *> chips;
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        Piece &chip = scene.add(boxes[index], scene.sticker(scene.theme->tag, height / 2));
        chips.append(&chip.with(labels[index], 22).tilted(wobble(index)));
    }
    return chips;
}

void addPartyStandings(Scene &scene, const QRectF &room, const Recap &recap, const StandingsLook &look)
{
    constexpr qreal margin = 24;
    constexpr qreal titleHeight = 60;
    const Theme &paper = Theme::light();
    const QSizeF inside = room.size() - QSizeF(margin * 2, (margin * 2) + titleHeight);
    const auto mostRows = std::max<qsizetype>(qsizetype(inside.height() / look.lowestLine), 1);
    const auto mostColumns = std::max<qsizetype>(qsizetype(inside.width() / (look.lowestLine * 7.5)), 1);
    const qsizetype lines = std::min(recap.players.size(), mostRows * mostColumns);
    const qsizetype columns =
        std::clamp<qsizetype>(columnsFor(inside, lines, {440, 64}), (lines + mostRows - 1) / mostRows, mostColumns);
    const qsizetype rows = (lines + columns - 1) / columns;
    const QSizeF cell = QSizeF(inside.width() / qreal(columns), inside.height() / qreal(rows)).boundedTo({1400, 104});

    QRectF box = centred({cell.width() * qreal(columns), (cell.height() * qreal(rows)) + titleHeight}, room.center());
    scene.add(box.adjusted(-margin, -margin, margin, margin), scene.sticker(scene.theme->card, 30));
    scene.add(takeTop(box, titleHeight).adjusted(0, 0, 0, -10), scene.text(look.title, 44).in(paper.redInk));
    for (qsizetype index = 0; index < lines; ++index) {
        const qsizetype column = index / rows;
        const QRectF line =
            QRectF(box.topLeft() + QPointF(qreal(column) * cell.width(), qreal(index % rows) * cell.height()), cell)
                .adjusted(6, 0, -6, 0);
        const PartyPlayer &player = recap.players[index];
        if (const auto rest = int(recap.players.size() - index); index + 1 == lines && rest > 1)
            scene.add(line, nameFor(scene, Text::tr("%n more", nullptr, rest), line.height()).in(paper.muted));
        else
            addPartyLine(scene, line, player, recap.players.first().wins, look);
    }
}

} // namespace goodcard::show
