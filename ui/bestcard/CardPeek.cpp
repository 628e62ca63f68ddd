#include "ui/bestcard/CardPeek.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/platform/ScreenReader.h"

#include <QPainter>

namespace goodcard::bestcard {

namespace {

constexpr int inkGrey = 215;
constexpr int meanGrey = 62;

QColor grey(int level)
{
    return {level, level, level};
}

/// The paper on which this card gives off as much light as any other, so that the blank one does not show on a face.
QColor evenPaper(std::optional<Card> card)
{
    QImage sample(100, 140, QImage::Format_Grayscale8);
    sample.fill(Qt::black);
    QPainter painter(&sample);
    painter.setRenderHint(QPainter::Antialiasing);
    art::drawCard(painter, sample.rect(), card, Qt::black, Qt::white);
    painter.end();
    const qreal inked = qGray(sample.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) / 255.0;
    return grey(std::max(0, qRound((meanGrey - (inked * inkGrey)) / (1 - inked))));
}

} // namespace

CardPeek::CardPeek(bool toggles)
{
    setObjectName("peek");
    setText(toggles ? tr("click here, or press Space, to see your cards")
                    : tr("press and hold here, or Space, to see your cards"));
    setAccessibleName(text());
    setCheckable(toggles);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    if (toggles) {
        connect(this, &CardPeek::toggled, this, [this](bool open) { open ? emit asked() : cover(); });
    } else {
        connect(this, &CardPeek::pressed, this, &CardPeek::asked);
        connect(this, &CardPeek::released, this, &CardPeek::cover);
    }
}

void CardPeek::showCards(Card noted, Card held)
{
    m_noted = noted;
    m_held = held;
    m_seen = true;
    setAccessibleName(Text::tr("you noted: %1. you hold: %2.").arg(words::cardName(noted), words::cardName(held)));
    desktop::announce(this, accessibleName());
    update();
}

void CardPeek::cover()
{
    m_noted.reset();
    m_held.reset();
    setChecked(false);
    setAccessibleName(text());
    update();
}

QSize CardPeek::sizeHint() const
{
    return {em(28), em(18)};
}

void CardPeek::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(grey(inkGrey), 3) : QPen(Qt::NoPen));
    painter.setBrush(grey(24));
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), em(0.8), em(0.8));

    const qreal cardHeight = std::min(height() - em(8.6), width() / 2);
    const qreal top = (height() - cardHeight - em(2)) / 2;
    const auto paintSide = [&](qreal centre, const QString &caption, std::optional<Card> card) {
        const QRectF box(centre - (cardHeight * 5 / 14), top, cardHeight * 5 / 7, cardHeight);
        art::drawCard(painter, box, card, evenPaper(card), grey(inkGrey));
        painter.setPen(grey(inkGrey));
        painter.setFont(scaledFont(Face::Marker, 1.4));
        art::drawLine(painter, {centre - (width() * 0.19), top - em(2.2), width() * 0.38, qreal(em(2))},
                      Qt::AlignCenter, caption);
        if (card == Card::Best) {
            painter.setFont(pixelFont(Face::Marker, box.width() * 0.09));
            painter.drawText(box.adjusted(0, 0, 0, -box.height() * 0.07),
                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, words::cardName(*card));
        }
    };
    const qreal toHeld = width() * (isRightToLeft() ? -0.2 : 0.2);
    paintSide((width() / 2.0) - toHeld, Text::tr("you noted"), m_noted);
    paintSide((width() / 2.0) + toHeld, Text::tr("you hold"), m_held);

    const QRect call(em(), height() - em(4), width() - em(2), em(3));
    if (isPrimary()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::dark().green);
        painter.drawRoundedRect(call, em(0.45), em(0.45));
        painter.setPen(Theme::dark().onGreen);
    }
    painter.setFont(scaledFont(Face::Marker, 1.35));
    art::drawLine(painter, call, Qt::AlignCenter, text());
}

} // namespace goodcard::bestcard
