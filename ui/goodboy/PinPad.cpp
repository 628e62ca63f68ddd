#include "ui/goodboy/PinPad.h"

#include "ui/goodboy/Controls.h"
#include "ui/privacy/PinField.h"
#include "ui/privacy/ResetDialog.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

PinPad::PinPad(Table &table, Seat seat)
    : m_table(table)
    , m_seat(seat)
    , m_prompt(makeText({}, "advice"))
    , m_pin(new PinField)
    , m_error(makeText({}, "error"))
{
    m_pin->setObjectName("pin");
    m_pin->setAccessibleName(tr("PIN"));
    m_pin->setAlignment(Qt::AlignCenter);
    m_pin->setFont(scaledFont(Face::Body, 2.6));
    m_pin->setFixedWidth(em(11));
    setFocusProxy(m_pin);
    connect(m_pin, &PinField::pinEdited, this, &PinPad::submit);

    const bool called = table.state().called() == seat;
    QLabel *greeting =
        makeHeading((called ? tr("%1, come!") : tr("Hello, %1")).arg(m_table.nameOf(seat)), Face::Display, 2.1);
    greeting->setObjectName("headline");
    announce(greeting);
    m_prompt->setFont(scaledFont(Face::Body, 1.15));
    m_error->setForegroundRole(QPalette::BrightText);
    m_error->setMinimumHeight(em(2));
    for (QLabel *label : {greeting, m_prompt, m_error})
        label->setAlignment(Qt::AlignCenter);
    auto *dog = new Picture(art::dog(art::Mood::Calm), 9);
    QBoxLayout *buttons = makeRow(
        {nullptr, makeButton("closePad", tr("Not now"), Qt::CTRL | Qt::Key_W, this, [this] { emit closed(); })});
    if (called)
        buttons->addWidget(
            makeButton("padSkip", tr("Not here"), Qt::CTRL | Qt::Key_N, this, [this] { emit skipped(); }));
    setChoosing(!table.locks().hasPin(seat) && !table.locks().hasFormerPin(seat));
    if (table.locks().hasFormerPin(seat)) {
        buttons->addWidget(
            makeButton("newPin", tr("Choose a new PIN"), Qt::CTRL | Qt::Key_G, this, [this] { setChoosing(true); }));
    } else if (!m_choosing) {
        buttons->addWidget(makeButton("forgotPin", tr("I forgot my PIN…"), Qt::CTRL | Qt::Key_G, this, [this] {
            QWidget *parent = window();
            emit closed();
            askToResetSeat(parent, m_table, m_seat);
        }));
    }
    buttons->addStretch(1);

    QBoxLayout *column = makeColumn({nullptr, dog, greeting, m_prompt, m_pin, m_error});
    column->addLayout(buttons);
    column->addStretch(1);
    column->setSpacing(em(0.6));
    column->setAlignment(dog, Qt::AlignHCenter);
    column->setAlignment(m_pin, Qt::AlignHCenter);
    setLayout(column);
}

void PinPad::clear()
{
    m_pin->forget();
}

void PinPad::setChoosing(bool choosing)
{
    m_choosing = choosing;
    if (choosing)
        m_prompt->setText(tr("Choose a PIN of four digits. It opens your private page, in later matches too."));
    else
        m_prompt->setText(m_table.locks().hasPin(m_seat) ? tr("Type your PIN while the others look away.")
                                                         : tr("Type the PIN from your last match."));
    announce(m_prompt);
    m_error->clear();
    clear();
}

void PinPad::submit()
{
    const QString pin = m_pin->pin();
    m_error->clear();
    if (pin.size() < SeatLocks::pinLength)
        return;
    clear();
    const Attempt result = unlock(pin);
    if (result) {
        emit unlocked(m_choosing ? pin : QString());
        return;
    }
    m_error->setText(result.error());
    announce(m_error);
}

Attempt PinPad::unlock(const QString &pin)
{
    SeatLocks locks = m_table.locks();
    if (m_table.state().seats[m_seat].isOnlyOnPhone() || (m_choosing && locks.hasPin(m_seat)))
        return Refusal::SeatJustTaken;
    return m_choosing ? locks.setPin(m_seat, pin) : locks.checkPin(m_seat, pin);
}

} // namespace goodcard::goodboy
