#pragma once

#include "ui/common/Button.h"
#include "ui/phones/PhoneService.h"

#include <QWidget>

class QLabel;

namespace goodcard::phones {

/// The two ways to get the show on a big screen: its browser, or a cable.
class TvPage : public QWidget {
    Q_OBJECT
public:
    TvPage(Desk &desk, Room &room, PhoneService &service);

private:
    void showAddress();

    Room &m_room;
    PhoneService &m_service;
    QLabel *m_qrCode;
    QLabel *m_address;
    QLabel *m_instruction;
    Button *m_turnOn;
};

} // namespace goodcard::phones
