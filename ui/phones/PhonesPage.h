#pragma once

#include "ui/common/Button.h"
#include "ui/phones/PhoneService.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace goodcard::phones {

/// The host's page: the switch, the invitation, who has joined, and what to try if nobody can.
class PhonesPage : public QWidget {
    Q_OBJECT
public:
    PhonesPage(Desk &desk, Room &room, PhoneService &service);

private:
    QWidget *makeInvitation();
    QWidget *makeHelp();
    void showInvitation();
    void showAddresses();
    void showSeats();
    QWidget *makeSeats(Table *table);
    void freeSeat(Table *table, Seat seat);

    Desk &m_desk;
    Room &m_room;
    PhoneService &m_service;
    QWidget *m_dog;
    QLabel *m_qrCode;
    QLabel *m_instruction;
    QLabel *m_address;
    QLabel *m_code;
    QComboBox *m_addresses;
    Button *m_turnOn;
    Button *m_turnOff;
    QBoxLayout *m_seats;
};

} // namespace goodcard::phones
