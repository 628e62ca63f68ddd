#include "ui/privacy/PinField.h"

#include "core/table/SeatLocks.h"

#include <QKeyEvent>

namespace goodcard {

PinField::PinField()
{
    setEchoMode(Password);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setAcceptDrops(false);
}

void PinField::keyPressEvent(QKeyEvent *event)
{
    const QString kept = hasSelectedText() ? QString() : m_pin;
    const QString typed = event->text();
    if (typed.size() == 1 && typed.front().isDigit()) {
        setPin((kept + typed).left(SeatLocks::pinLength));
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        setPin(kept.left(kept.size() - 1));
    } else {
        event->ignore();
        return;
    }
    emit pinEdited();
}

void PinField::setPin(const QString &pin)
{
    // A screen reader says a dot only if that is all that has changed.
    const bool grows = !hasSelectedText() && pin.size() == m_pin.size() + 1;
    m_pin = pin;
    if (grows)
        insert("•");
    else
        setText(QString(pin.size(), u'•'));
}

} // namespace goodcard
