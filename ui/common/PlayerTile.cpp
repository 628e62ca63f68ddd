#include "ui/common/PlayerTile.h"

#include "ui/common/PlayerMenu.h"
#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace goodcard {

PlayerTile::PlayerTile(const QString &name, const QString &label)
    : Button(name, label)
{
    // A click leaves Enter to the primary button.
    setFocusPolicy(Qt::TabFocus);
    setEnabled(false);
    connect(this, &PlayerTile::clicked, this, &PlayerTile::answer);
}

void PlayerTile::setChoice(bool isChoice, const QKeySequence &key)
{
    if (m_choice != isChoice)
        update();
    m_choice = isChoice;
    setKey(isChoice ? key : QKeySequence());
    setEnabled(m_choice || hasMenu());
}

void PlayerTile::leadTo(Table &table, Seat seat)
{
    // In practice nothing can be done about a player.
    m_table = table.allows(Action::Rename) ? &table : nullptr;
    m_seat = seat;
    setEnabled(m_choice || hasMenu());
}

void PlayerTile::paintDots(QPainter &painter, const QColor &ink) const
{
    if (!hasMenu())
        return;
    painter.setPen(QPen(ink, em(0.2), Qt::SolidLine, Qt::RoundCap));
    for (const int step : {-1, 0, 1})
        painter.drawPoint(QRectF(placedDots()).center() + QPointF(0, step * em(0.33)));
}

void PlayerTile::mouseReleaseEvent(QMouseEvent *event)
{
    if (isDown() && hasMenu() && placedDots().contains(event->position().toPoint())) {
        setDown(false);
        showMenu();
    }
    Button::mouseReleaseEvent(event);
}

void PlayerTile::contextMenuEvent(QContextMenuEvent *)
{
    if (hasMenu())
        showMenu();
}

QRect PlayerTile::placedDots() const
{
    return QStyle::visualRect(layoutDirection(), rect(), dotsBox());
}

void PlayerTile::answer()
{
    if (m_choice)
        emit picked();
    else
        showMenu();
}

void PlayerTile::showMenu()
{
    showPlayerMenu(this, placedDots().bottomLeft(), *m_table, m_seat);
}

} // namespace goodcard
