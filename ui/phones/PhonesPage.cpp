#include "ui/phones/PhonesPage.h"

#include "ui/common/QrCode.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/platform/Desktop.h"
#include "ui/privacy/ResetDialog.h"

#include <QBoxLayout>
#include <QComboBox>

namespace goodcard::phones {

namespace {

constexpr int seatColumns = 3;

QString kindName(Address::Kind kind)
{
    switch (kind) {
    case Address::WiFi: return PhonesPage::tr("Wi-Fi");
    case Address::Ethernet: return PhonesPage::tr("Cable");
    case Address::Other: return PhonesPage::tr("Other network");
    case Address::Virtual: return PhonesPage::tr("VPN or container");
    case Address::Loopback: return PhonesPage::tr("This laptop only");
    }
    return {};
}

} // namespace

PhonesPage::PhonesPage(Desk &desk, Room &room, PhoneService &service)
    : m_desk(desk)
    , m_room(room)
    , m_service(service)
    , m_dog(new Picture("dog/sleepy", 11))
    , m_qrCode(new QLabel)
    , m_instruction(makeText({}, "instruction"))
    , m_address(makeHeading({}, Face::Display, 1.5))
    , m_code(makeHeading({}, Face::Display, 1.5))
    , m_addresses(new QComboBox)
    , m_turnOn((new Button("phonesOn", tr("Turn phones on")))->makePrimary())
    , m_turnOff(new Button("phonesOff", tr("Turn phones off"), Qt::Key_O))
    , m_seats(makeColumn({}))
{
    setObjectName("phonesPage");
    setWindowTitle(tr("Phones"));
    QBoxLayout *side = makeColumn({makeHelp(), nullptr});
    side->insertLayout(0, m_seats);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(), em(0.7), em(), em());
    layout->setSpacing(em());
    layout->addWidget(makeInvitation(), 2);
    layout->addLayout(side, 3);

    connect(m_turnOn, &Button::clicked, this, [this] { m_desk.check(m_service.turnOn()); });
    connect(m_turnOff, &Button::clicked, &service, &PhoneService::turnOff);
    connect(m_addresses, &QComboBox::activated, this,
            [this] { m_service.choose(QHostAddress(m_addresses->currentData().toString())); });
    connect(&service, &PhoneService::changed, this, &PhonesPage::showInvitation);
    connect(&room, &Room::stateChanged, this, [this, shown = room.state().invitation]() mutable {
        if (shown != m_room.state().invitation) {
            shown = m_room.state().invitation;
            showInvitation();
        }
    });
    connect(&room, &Room::listChanged, this, &PhonesPage::showSeats);
    showInvitation();
    showSeats();
}

QWidget *PhonesPage::makeInvitation()
{
    m_qrCode->setObjectName("qrCode");
    m_qrCode->setAccessibleName(tr("QR code for joining"));
    m_address->setObjectName("address");
    m_code->setObjectName("roomCode");
    for (QLabel *label : {m_qrCode, m_instruction, m_address, m_code})
        label->setAlignment(Qt::AlignCenter);
    m_addresses->setObjectName("addresses");
    m_addresses->setAccessibleName(tr("Network"));
    m_addresses->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout *column = makeColumn(
        {nullptr, m_dog, m_qrCode, m_instruction, m_address, m_code, nullptr, m_addresses, m_turnOn, m_turnOff});
    column->setAlignment(m_dog, Qt::AlignHCenter);
    return new Panel(column);
}

QWidget *PhonesPage::makeHelp()
{
    QBoxLayout *column = makeColumn({makeHeading(tr("If a phone cannot connect"), Face::Display, 1.2)});
    for (const QString &tip :
         {tr("Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off."),
          tr("Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the "
             "laptop and the other phones. It uses no internet, but an iPhone offers one only "
             "while its own mobile data is on."),
          desktop::firewallHint(),
          tr("While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to "
             "sleep."),
          tr("The traffic is not encrypted, so use a network that you trust.")})
        column->addWidget(makeNote(tip));
    return new Panel(column);
}

void PhonesPage::showInvitation()
{
    const Invitation &invitation = m_room.state().invitation;
    const bool invites = !invitation.url.isEmpty();
    m_dog->setVisible(!invites);
    for (QLabel *label : {m_qrCode, m_address, m_code})
        label->setVisible(invites);
    m_turnOn->setVisible(!m_service.isOn());
    m_turnOff->setVisible(m_service.isOn());
    if (invites) {
        m_qrCode->setPixmap(qrPixmap(invitation.url, em(14), devicePixelRatioF()));
        m_address->setText(invitation.address);
        m_code->setText(tr("Room code: %1").arg(invitation.code));
    }
    if (!m_service.isOn())
        m_instruction->setText(tr("Guests can hold their cards, vote and write down catches in their phone’s browser. "
                                  "There is nothing to install, and no internet is needed."));
    else if (!invites || m_service.address().isLoopback())
        m_instruction->setText(tr("Only this laptop can open this address. Join a network, or pick one below."));
    else
        m_instruction->setText(tr("Scan the code, or type this address into a browser."));
    showAddresses();
}

void PhonesPage::showAddresses()
{
    m_addresses->clear();
    const QList<Address> addresses = m_service.addresses();
    for (const Address &address : addresses) {
        //: A kind of network, an address, and the system's name for the connection.
        m_addresses->addItem(
            tr("%1: %2 (%3)").arg(kindName(address.kind), address.ip.toString(), address.interfaceName),
            address.ip.toString());
    }
    m_addresses->setCurrentIndex(m_addresses->findData(m_service.address().toString()));
    m_addresses->setVisible(m_service.isOn());
}

void PhonesPage::showSeats()
{
    const QList<Table *> tables = m_room.running();
    clearLayout(m_seats);
    for (Table *table : tables) {
        m_room.keep(table, this);
        connect(table, &Table::seatsChanged, this, &PhonesPage::showSeats, Qt::UniqueConnection);
        m_seats->insertWidget(table == m_room.table() ? 0 : -1, makeSeats(table));
    }
    m_seats->addWidget(makeNote(tables.isEmpty()
                                    ? tr("Guests can join now, and put in their names while you set up a match.")
                                    : tr("To move a seat, free it here. Its player then taps their name on the other "
                                         "phone, or plays at the laptop.")));
}

/// Who has a phone, but not whose page is open: in a secret match, that would give the Handler away.
QWidget *PhonesPage::makeSeats(Table *table)
{
    const SeatLocks locks = table->locks();
    const QStringList names = namesOf(table->state().view);
    auto *grid = new QGridLayout;
    grid->addWidget(makeHeading(gameTitle(table->kind()), faceOf(table->kind()), 1.2), 0, 0, 1, seatColumns);
    int cell = seatColumns;
    for (const Seat seat : seatsOf(seatedOf(table->state().view))) {
        auto *button = new Button(QStringLiteral("seat%1").arg(seat + 1), names[seat],
                                  table == m_room.table() && locks.hasPhone(seat) ? numberKey(seat) : QKeySequence());
        button->setDetail(locks.hasPhone(seat) ? tr("Free this phone") : tr("At the laptop"));
        button->setEnabled(locks.hasPhone(seat));
        connect(button, &Button::clicked, this, [this, table, seat] { freeSeat(table, seat); });
        grid->addWidget(button, cell / seatColumns, cell % seatColumns);
        grid->setColumnStretch(cell++ % seatColumns, 1);
    }
    return new Panel(grid);
}

void PhonesPage::freeSeat(Table *table, Seat seat)
{
    const Attempt freed = table->freePhone(seat);
    if (freed.refusal() == Refusal::TakesTwoPlayers)
        askToResetSeat(this, *table, seat);
    else if (m_desk.check(freed))
        m_desk.say(tr("The seat of %1 is free for another phone or the laptop.").arg(table->nameOf(seat)));
}

} // namespace goodcard::phones
