#include "ui/goodboy/LatestStep.h"

#include "core/common/Text.h"
#include "ui/common/Boxes.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Lines.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace goodcard::goodboy {

LatestStep::LatestStep(bool reducedMotion)
{
    setObjectName("latestStep");
    setFixedHeight(em(10));
    m_height.setStartValue(1.0);
    m_height.setEndValue(0.0);
    m_height.setDuration(reducedMotion ? 0 : 220);
    m_height.setEasingCurve(QEasingCurve::InQuad);
    connect(&m_height, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void LatestStep::setEvents(const QList<Event> &events, const QStringList &names)
{
    if (m_count == events.size() - 1)
        m_height.start();
    m_count = events.size();
    if (events.isEmpty())
        return;

    const Event &latest = events.last();
    m_stamp.clear();
    if (latest.fact.kind == Fact::Catch)
        m_stamp = Text::tr("GOOD BOY!");
    else if (latest.fact.kind == Fact::Challenge)
        m_stamp = Text::tr("FOUND IT!");
    m_sentence = words::event(latest, names);
    m_quote = words::trick(latest.fact.details);
    setAccessibleName(words::storyLine(latest, names));
    update();
}

void LatestStep::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = rect();
    const QRectF stamp = takeTop(room, em(4.6));

    painter.setPen(theme.ink);
    painter.setFont(scaledFont(Face::Display, 1.3));
    art::drawLine(painter, takeTop(room, em(1.9)), Qt::AlignCenter, m_sentence);
    painter.setPen(theme.redInk);
    const int flags = int(Qt::AlignHCenter) | int(Qt::AlignTop) | int(Qt::TextWordWrap);
    for (const qreal scale : {1.3, 1.0, 0.75}) {
        painter.setFont(scaledFont(Face::Display, scale));
        if (painter.boundingRect(room, flags, m_quote).height() <= room.height())
            break;
    }
    painter.drawText(room, flags, m_quote);
    if (!m_stamp.isEmpty())
        paintStamp(painter, stamp);
}

void LatestStep::paintStamp(QPainter &painter, const QRectF &room) const
{
    const Theme &theme = Theme::of(palette());
    const qreal height = m_height.state() == QAbstractAnimation::Running ? m_height.currentValue().toReal() : 0;
    painter.translate(room.center());
    painter.rotate(-4 - (8 * height));
    painter.scale(1 + height, 1 + height);
    painter.setOpacity(1 - (0.8 * height));

    painter.setFont(scaledFont(Face::Display, 2.1));
    const qreal width = std::min(art::widthOf(painter.font(), m_stamp) + em(1.8), room.width() - em());
    const QRectF box(-width / 2, -em(1.55), width, em(3.1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.collar);
    painter.drawRoundedRect(box, em(0.6), em(0.6));
    painter.setPen(theme.onCollar);
    art::drawLine(painter, box.adjusted(em(0.5), 0, -em(0.5), 0), Qt::AlignCenter, m_stamp);
}

} // namespace goodcard::goodboy
