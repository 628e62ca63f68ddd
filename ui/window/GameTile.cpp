#include "ui/window/GameTile.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"

#include <QPainter>
#include <QStyle>

namespace goodcard {

namespace {

/// Scaled so that the cards' names are in the painter's font, which is loaded already.
void drawFan(QPainter &painter, const QRectF &box)
{
    using bestcard::Card;
    const Theme &theme = Theme::light();
    const qreal width = painter.fontInfo().pixelSize() / art::nameOnCard;
    const QSizeF size(width, width * 1.4);
    const qreal scale = box.height() * 0.46 / width;
    for (const auto &[card, angle] : {std::pair(Card::Kite, -21), {Card::Best, 0}, {Card::Teapot, 21}}) {
        painter.save();
        painter.translate(box.center());
        painter.scale(scale, scale);
        painter.translate(0, size.height());
        painter.rotate(angle);
        art::drawCard(painter, {QPointF(-size.width() / 2, -size.height() * 1.55), size}, card, theme.card,
                      theme.onCard);
        painter.restore();
    }
}

/// Scales the painter's font, since each size of its own would be another font to load before the first paint.
void drawEnlarged(QPainter &painter, const QRectF &box, qreal pixels, const QString &text)
{
    const qreal scale = pixels / painter.fontInfo().pixelSize();
    painter.save();
    painter.scale(scale, scale);
    art::drawLine(painter, {box.topLeft() / scale, box.size() / scale}, Qt::AlignVCenter | Qt::AlignLeading, text);
    painter.restore();
}

} // namespace

GameTile::GameTile(GameKind game, const QKeySequence &key)
    : Button(gameWord(game), gameTitle(game), key)
    , m_game(game)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleDescription(game == GameKind::GoodBoy
                                 ? tr("Trick your friends into obeying commands. For 2 or more, all weekend long.")
                                 : tr("one card is the best. find it. for 5 to 9, in half an hour."));
}

QSize GameTile::sizeHint() const
{
    return {em(30), em(12)};
}

QSize GameTile::minimumSizeHint() const
{
    return sizeHint();
}

void GameTile::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(palette());
    const bool goodBoy = m_game == GameKind::GoodBoy;
    const QColor fill = goodBoy ? theme.tag : theme.green;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.ink, 4) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? fill.lighter(108) : fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), em(), em());

    const auto placed = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    const QFont lettering = scaledFont(faceOf(m_game), 1.25);
    painter.setFont(lettering);
    const QRect picture(width() - em(12.5), em(), em(10.5), em(10));
    if (goodBoy)
        art::draw(painter, placed(picture), art::dog(art::Mood::Happy));
    else
        drawFan(painter, placed(picture));

    QRect text(em(1.6), em(1.2), picture.left() - em(2.6), em(3.8));
    painter.setPen(goodBoy ? theme.onTag : theme.onGreen);
    drawEnlarged(painter, placed(text), std::min(em(2.7), text.width() / 6), label());
    text.translate(0, text.height());
    painter.setFont(scaledFont(Face::Body, 1));
    text.setHeight(em(4.2));
    painter.drawText(placed(text), Qt::AlignLeading | Qt::TextWordWrap, accessibleDescription());

    const QRect cap(text.left(), height() - em(2.7), em(1.4), em(1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(placed(cap)).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawText(placed(cap), Qt::AlignCenter, keyName(key()));
    painter.setFont(lettering);
    art::drawLine(painter, placed({cap.right() + em(0.5), cap.top(), text.width() - em(2), cap.height()}),
                  Qt::AlignVCenter | Qt::AlignLeading, goodBoy ? Text::tr("New match") : tr("new match"));
}

} // namespace goodcard
