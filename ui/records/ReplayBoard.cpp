#include "ui/records/ReplayBoard.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Boxes.h"

#include <QPainter>
#include <QStyle>

namespace goodcard {

namespace {

constexpr qreal noteHeight = 1.15;

void drawNameAndScore(QPainter &painter, const QRect &strip, const ReplayPlace &place, const QColor &ink)
{
    const auto placed = [&](const QRect &box) { return QStyle::visualRect(painter.layoutDirection(), strip, box); };
    QRect rest = strip;
    const auto takeIcon = [&] {
        const QRect icon(rest.left(), rest.top() + em(0.15), em(1.2), em(1.2));
        rest.setLeft(icon.right() + em(0.3));
        return placed(icon);
    };
    if (place.winner)
        art::draw(painter, takeIcon(), "marks/crown", ink);
    if (place.colour)
        art::drawColour(painter, takeIcon(), *place.colour);
    painter.setPen(ink);
    painter.setFont(scaledFont(Face::Marker, 1.15));
    if (place.score && place.held) {
        const QString score = words::number(*place.score);
        painter.drawText(strip, Qt::AlignTrailing | Qt::AlignVCenter, score);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(score) - em(0.4));
    }
    art::drawLine(painter, placed(rest), Qt::AlignVCenter | (place.isCentre ? Qt::AlignHCenter : Qt::AlignLeading),
                  place.name);
}

/// The noted card, smaller, beside the one that was dealt.
void drawHand(QPainter &painter, QRect room, const ReplayPlace &place, const Theme &theme)
{
    constexpr qreal shape = 1.4;
    const QRect captions = takeBottom(room, em(1));
    const int width = qRound(std::min(room.height() / shape, room.width() * 0.55));
    const int notedWidth = place.noted ? qRound(width * 0.74) : 0;
    const int gap = place.noted ? em(0.3) : 0;
    const int left = room.center().x() - ((width + gap + notedWidth) / 2);
    const int bottom = room.center().y() + qRound(width * shape / 2);
    const auto drawOne = [&](int x, int cardWidth, std::optional<bestcard::Card> card, const QString &caption) {
        const int height = qRound(cardWidth * shape);
        const QRect box = QStyle::visualRect(painter.layoutDirection(), room, {x, bottom - height, cardWidth, height});
        art::drawCard(painter, box, card, theme.card, theme.onCard);
        const bool best = card == bestcard::Card::Best;
        painter.setFont(scaledFont(best ? Face::Marker : Face::Body, best ? 0.95 : 0.8));
        painter.setPen(place.hasCard ? theme.onTag : theme.muted);
        art::drawLine(painter, QRect(box.left() - 2, bottom + 1, box.width() + 4, captions.height()), Qt::AlignCenter,
                      best ? words::cardName(*card) : caption);
    };
    //: Under the card that a player drew first and took note of.
    const QString noted = RecordsText::tr("noted");
    //: Under the card that a player got after the shuffle.
    const QString dealt = RecordsText::tr("dealt");
    if (place.noted)
        drawOne(left, notedWidth, place.noted, noted);
    drawOne(left + notedWidth + gap, width, place.held, dealt);
}

} // namespace

ReplayBoard::ReplayBoard(PlaceModel *places, QWidget *parent)
    : CellGrid(places, {{8.5, 10}, 18}, parent)
    , m_places(places)
{
    setObjectName("table");
    setAccessibleName(tr("The table"));
    setSelectionMode(NoSelection);
}

void ReplayBoard::paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme &theme = Theme::of(palette());
    const ReplayPlace &place = m_places->place(index.row());
    const QRect sheet = option.rect.adjusted(em(0.25), em(0.25), -em(0.25), -em(0.25));
    const bool standsOut = place.hasCard || place.winner;
    const QColor ink = standsOut ? theme.onTag : theme.ink;
    const QColor plain = place.isCentre ? theme.background : theme.surface;
    painter.setPen(hasFocus() && index == currentIndex() ? QPen(theme.ink, 2, Qt::DashLine) : QPen(theme.line, 1));
    painter.setBrush(standsOut ? theme.tag : plain);
    painter.drawRoundedRect(sheet, em(0.6), em(0.6));
    QRect inside = sheet.adjusted(em(0.5), em(0.35), -em(0.5), -em(0.35));
    drawNameAndScore(painter, takeTop(inside, em(1.5)), place, ink);

    // Every place leaves the same room for notes, so that the cards line up.
    qsizetype mostNotes = 0;
    for (const ReplayPlace &other : m_places->places())
        mostNotes = std::max(mostNotes, other.notes.size());
    QRect notes = takeBottom(inside, em(noteHeight) * int(mostNotes));
    painter.setFont(scaledFont(Face::Body, 0.95));
    for (const QString &note : place.notes)
        art::drawLine(painter, takeTop(notes, em(noteHeight)), Qt::AlignCenter, note);

    if (place.held) {
        drawHand(painter, inside.adjusted(0, em(0.2), 0, -em(0.2)), place, theme);
    } else if (place.score) {
        // With no card to show, the score takes its place.
        painter.setFont(scaledFont(Face::Marker, 3.5));
        painter.drawText(inside, Qt::AlignCenter, words::number(*place.score));
    }
}

} // namespace goodcard
