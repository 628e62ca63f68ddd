#include "ui/goodboy/PinPad.h"

#include "ui/goodboy/Controls.h"
#include "ui/privacy/ResetDialog.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace goodcard::goodboy {

PinPad::PinPad(Table &table, Seat seat)
    : m_table(table)
    , m_seat(seat)
    , m_choosing(!m_table.locks().hasPin(seat))
    , m_prompt(makeText(m_choosing ? tr("Choose a PIN of four digits. It opens your private page.")
                                   : tr("Type your PIN while the others look away."),
                        "advice"))
    , m_pin(new QLineEdit)
    , m_error(makeText({}, "error"))
{
    m_pin->setObjectName("pin");
    m_pin->setAccessibleName(tr("PIN"));
    m_pin->setEchoMode(QLineEdit::Password);
    m_pin->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("\\p{Nd}*")), m_pin));
    m_pin->setMaxLength(SeatLocks::pinLength);
    m_pin->setAlignment(Qt::AlignCenter);
    m_pin->setFont(scaledFont(Face::Body, 2.6));
    m_pin->setFixedWidth(em(11));
    setFocusProxy(m_pin);
    connect(m_pin, &QLineEdit::textEdited, this, &PinPad::submit);

    QLabel *greeting = makeHeading(tr("Hello, %1").arg(m_table.nameOf(seat)), Face::Display, 2.1);
    greeting->setObjectName("headline");
    m_prompt->setFont(scaledFont(Face::Body, 1.15));
    m_error->setForegroundRole(QPalette::BrightText);
    m_error->setMinimumHeight(em(2));
    for (QLabel *label : {greeting, m_prompt, m_error})
        label->setAlignment(Qt::AlignCenter);
    auto *dog = new Picture(art::dog(art::Mood::Calm), 9);
    QBoxLayout *buttons = makeRow(
        {nullptr, makeButton("closePad", tr("Not now"), Qt::CTRL | Qt::Key_W, this, [this] { emit closed(); })});
    if (!m_choosing) {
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

void PinPad::submit()
{
    const QString pin = m_pin->text();
    m_error->clear();
    if (pin.size() < SeatLocks::pinLength)
        return;
    m_pin->setText({}); // Unlike clear(), this cannot be undone.
    if (m_choosing && m_firstTry.isEmpty()) {
        m_firstTry = pin;
        m_prompt->setText(tr("Type it once more."));
        m_pin->setAccessibleName(m_prompt->text());
        return;
    }
    const Attempt result = m_choosing ? choose(pin) : m_table.locks().checkPin(m_seat, pin);
    if (result) {
        emit unlocked();
        return;
    }
    m_error->setText(result.error());
    announce(m_error);
}

Attempt PinPad::choose(const QString &pin)
{
    m_prompt->setText(tr("Choose a PIN of four digits. It opens your private page."));
    m_pin->setAccessibleName(tr("PIN"));
    if (std::exchange(m_firstTry, {}) != pin)
        return Refusal::PinsDiffer;
    SeatLocks locks = m_table.locks();
    if (locks.hasPin(m_seat) || locks.hasPhone(m_seat))
        return Refusal::SeatJustTaken;
    return locks.setPin(m_seat, pin);
}

} // namespace goodcard::goodboy
