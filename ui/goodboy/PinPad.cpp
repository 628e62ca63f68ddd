#include "ui/goodboy/PinPad.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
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

    QLabel *greeting = makeHeading(tr("Hello, %1").arg(m_table.nameOf(seat)), Face::Display, 2.1);
    greeting->setObjectName("headline");
    announce(greeting);
    m_prompt->setFont(scaledFont(Face::Body, 1.15));
    m_error->setForegroundRole(QPalette::BrightText);
    m_error->setMinimumHeight(em(2));
    for (QLabel *label : {greeting, m_prompt, m_error})
        label->setAlignment(Qt::AlignCenter);
    auto *dog = new Picture(art::dog(art::Mood::Calm), 9);
    QBoxLayout *buttons =
        makeRow({nullptr, makeButton("closePad", Text::tr("Back"), {}, this, [this] { emit closed(); })});
    setChoosing(!table.locks().hasPin(seat) && !table.locks().hasFormerPin(seat));
    if (table.locks().hasFormerPin(seat)) {
        buttons->addWidget(makeButton("newPin", tr("Choose a new PIN"), {}, this, [this] { setChoosing(true); }));
    } else if (!m_choosing) {
        buttons->addWidget(makeButton("forgotPin", tr("I forgot my PIN…"), {}, this, [this] {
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
    const SeatState player = m_table.state().seats.at(m_seat);
    if (choosing)
        m_prompt->setText(tr("Choose a PIN of four digits. It opens your private page, in later matches too."));
    else if (!player.hasPin)
        m_prompt->setText(tr("Type the PIN from your last match."));
    else if (player.pinChosenAt.isValid())
        m_prompt->setText(tr("Type the PIN that was chosen on %1.").arg(words::dayAndTime(player.pinChosenAt)));
    else
        m_prompt->setText(tr("Type your PIN while the others look away."));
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
    const Attempt result = m_table.openPage(pin, m_choosing);
    if (result) {
        emit unlocked(m_choosing ? pin : QString());
        return;
    }
    m_error->setText(result.error());
    announce(m_error);
}

} // namespace goodcard::goodboy
