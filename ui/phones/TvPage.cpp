#include "ui/phones/TvPage.h"

#include "core/common/Text.h"
#include "ui/common/QrCode.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>

namespace goodcard::phones {

TvPage::TvPage(Desk &desk, Room &room, PhoneService &service)
    : m_room(room)
    , m_service(service)
    , m_qrCode(new QLabel)
    , m_address(makeHeading({}, Face::Display, 1.9))
    , m_instruction(makeText({}, "instruction"))
    , m_turnOn((new Button("getAddress", tr("Get the address")))->makePrimary())
{
    setObjectName("tvPage");
    setWindowTitle(tr("The show on a TV"));
    m_qrCode->setObjectName("qrCode");
    m_qrCode->setAccessibleName(tr("QR code for the show"));
    m_address->setObjectName("address");
    QLabel *cableAdvice = makeText(tr("Plug in a projector or a TV, and press F5."));
    for (QLabel *label : {m_qrCode, m_address, m_instruction, cableAdvice})
        label->setAlignment(Qt::AlignCenter);

    QBoxLayout *browser =
        makeColumn({makeHeading(tr("In its browser")), nullptr, m_qrCode, m_address, m_instruction, nullptr, m_turnOn});
    auto *dog = new Picture("dog/happy", 11);
    QBoxLayout *cable = makeColumn({makeHeading(tr("By cable")), nullptr, dog, cableAdvice, nullptr});
    cable->setAlignment(dog, Qt::AlignHCenter);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(), em(0.7), em(), em());
    layout->setSpacing(em());
    layout->addWidget(new Panel(browser), 2);
    layout->addWidget(new Panel(cable), 1);

    connect(m_turnOn, &Button::clicked, this, [this, &desk] { desk.check(m_service.turnOn()); });
    connect(&service, &PhoneService::changed, this, &TvPage::showAddress);
    connect(&room, &Room::stateChanged, this, &TvPage::showAddress);
    showAddress();
}

void TvPage::showAddress()
{
    const Invitation &invitation = m_room.state().invitation;
    const bool invites = !invitation.url.isEmpty();
    m_qrCode->setVisible(invites);
    m_address->setVisible(invites);
    m_turnOn->setVisible(!m_service.isOn());
    if (invites) {
        m_qrCode->setPixmap(qrPixmap(invitation.url + "/show", em(16), devicePixelRatioF()));
        m_address->setText(invitation.address + '/' + invitation.code + "/show");
    }
    if (m_service.isOn() && (!invites || m_service.address().isLoopback())) {
        m_instruction->setText(Text::tr("This laptop is not on a network."));
    } else {
        m_instruction->setText(tr("A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is "
                                  "the projector. The sound stays on this laptop."));
    }
}

} // namespace goodcard::phones
