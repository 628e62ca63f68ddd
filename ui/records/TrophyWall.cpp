#include "ui/records/TrophyWall.h"

#include "ui/common/Art.h"
#include "ui/common/Words.h"
#include "ui/records/FameModel.h"

#include <QPainter>

namespace goodcard {

namespace {

const QColor shelfWood(0x8A5A33);
const QColor shelfShadow(0x5E3B1F);

/// The board across a row of cells, with room for a line of text below it.
QRectF boardOf(const QRectF &cell)
{
    return {cell.left(), cell.bottom() - em(3.5), cell.width(), qreal(em(2))};
}

/// Dark ink can be read on each.
QColor metalFor(int rank)
{
    static constexpr std::array<QRgb, 4> metals{0xF2C14E, 0xCDD3DB, 0xDFA36C, 0xF3ECDD};
    return metals.at(size_t(std::min(rank, 4) - 1));
}

/// A cup 100 units high, standing on the origin.
void drawCup(QPainter &painter, const QColor &metal, const QColor &ink)
{
    for (const qreal side : {-1.0, 1.0}) {
        QPainterPath handle({side * 31, -89});
        handle.cubicTo(side * 60, -96, side * 54, -58, side * 22, -52);
        painter.strokePath(handle, QPen(ink, 9, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(handle, QPen(metal, 4.5, Qt::SolidLine, Qt::RoundCap));
    }
    QPainterPath body({-34, -96});
    body.cubicTo(-35, -58, -24, -42, -6, -37);
    body.cubicTo(-4, -26, -6, -19, -17, -14);
    body.lineTo(17, -14);
    body.cubicTo(6, -19, 4, -26, 6, -37);
    body.cubicTo(24, -42, 35, -58, 34, -96);
    painter.setPen(QPen(ink, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(metal);
    painter.drawPath(body);
    painter.drawRoundedRect(QRectF(-38, -100, 76, 7), 3.5, 3.5);
    painter.setBrush(shelfShadow);
    painter.drawRoundedRect(QRectF(-25, -14, 50, 13), 2.5, 2.5);

    QPainterPath gleam({-27, -86});
    gleam.quadTo(-27, -72, -23, -62);
    painter.strokePath(gleam, QPen(QColor(255, 255, 255, 170), 3, Qt::SolidLine, Qt::RoundCap));
}

void drawTrophy(QPainter &painter, const QRectF &room, const QModelIndex &index, const Theme &theme)
{
    const qreal share = index.data(FameModel::ShareRole).toDouble();
    const int rank = index.data(FameModel::RankRole).toInt();
    if (share == 0) {
        painter.setOpacity(0.45);
        art::draw(painter, {room.left(), room.bottom() - em(2.1), room.width(), qreal(em(1.8))}, "marks/paw",
                  theme.muted);
        painter.setOpacity(1);
        return;
    }
    const qreal crown = em(1.5);
    const qreal tallest = std::min(room.height() - crown, room.width() * 0.78);
    const qreal shortest = std::min<qreal>(em(3), tallest);
    const qreal height = shortest + ((tallest - shortest) * share);
    if (rank == 1)
        art::draw(painter, {room.left(), room.bottom() - height - crown, room.width(), crown}, "marks/crown",
                  theme.redInk);

    // A number on a cup is read as a place. What earned it is written under the shelf.
    const QString place = words::number(rank);
    painter.save();
    painter.translate(room.center().x(), room.bottom());
    painter.scale(height / 100, height / 100);
    drawCup(painter, metalFor(rank), theme.onTag);
    painter.setPen(theme.onTag);
    painter.setFont(pixelFont(Face::Display, std::min(34.0, 84.0 / qreal(place.size()))));
    painter.drawText(QRectF(-34, -94, 68, 44), Qt::AlignCenter | Qt::TextDontClip, place);
    painter.restore();
}

} // namespace

TrophyWall::TrophyWall(FameModel *model, QWidget *parent)
    : CellGrid(model, {{8, 11}, 26}, parent)
{
    setObjectName("wall");
}

void TrophyWall::paintEvent(QPaintEvent *event)
{
    if (QPainter painter(viewport()); model()->rowCount() > 0) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const int bottom =
            std::min(viewport()->height(), visualRect(model()->index(model()->rowCount() - 1, 0)).bottom());
        for (int top = -(verticalOffset() % gridSize().height()); top < bottom; top += gridSize().height()) {
            const QRectF board = boardOf(QRect(0, top, viewport()->width(), gridSize().height()));
            painter.setBrush(shelfShadow);
            painter.drawRoundedRect(board, em(0.3), em(0.3));
            painter.setBrush(shelfWood);
            painter.drawRoundedRect(board.adjusted(0, 0, 0, -em(0.2)), em(0.3), em(0.3));
        }
    }
    CellGrid::paintEvent(event);
}

void TrophyWall::paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme &theme = Theme::of(palette());
    const QRect cell = option.rect;
    const QRectF board = boardOf(cell);
    const QRectF room(cell.left(), cell.top() + em(0.4), cell.width(), board.top() - cell.top() - em(0.4));
    if (index == currentIndex()) {
        // A lit niche, outlined while the wall has the focus.
        const qreal half = std::min(room.width() - em(0.3), room.height() * 1.25) / 2;
        const qreal middle = room.center().x();
        QPainterPath niche({middle - half, room.bottom()});
        niche.arcTo(middle - half, room.top() - em(0.3), 2 * half, half, 180, -180);
        niche.lineTo(middle + half, room.bottom());
        painter.setPen(QPen(hasFocus() ? theme.ink : theme.line, 1.5));
        painter.setBrush(theme.surface);
        painter.drawPath(niche);
    }
    drawTrophy(painter, room, index, theme);
    paintPlate(painter, cell, index);

    painter.setPen(theme.muted);
    painter.setFont(scaledFont(Face::Body, 0.88));
    art::drawLine(painter, {board.left() + 2, board.bottom(), board.width() - 4, qreal(em(1.3))}, Qt::AlignCenter,
                  index.data(FameModel::FeatRole).toString());
}

void TrophyWall::paintPlate(QPainter &painter, const QRectF &cell, const QModelIndex &index) const
{
    const Theme &theme = Theme::of(palette());
    const bool current = index == currentIndex();
    QString text = isolated(index.data().toString());
    if (index.data(FameModel::IsRateRole).toBool())
        text += " · " + index.data(FameModel::FigureRole).toString();
    painter.setFont(scaledFont(Face::Display, 1.05));
    const qreal wanted = std::max(em(5), painter.fontMetrics().horizontalAdvance(text) + em(1.2));
    QRectF plate(0, 0, std::min(wanted, cell.width() - em(0.6)), em(1.4));
    plate.moveCenter(boardOf(cell).center() - QPointF(0, em(0.1)));
    painter.setPen(QPen(shelfShadow, 1));
    painter.setBrush(current ? theme.tag : theme.card);
    painter.drawRoundedRect(plate, em(0.2), em(0.2));
    painter.setPen(theme.onTag);
    art::drawLine(painter, plate.adjusted(em(0.3), 0, -em(0.3), 0), Qt::AlignCenter, text);
}

} // namespace goodcard
