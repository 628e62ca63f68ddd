#pragma once

#include "app/phones/PhoneService.h"

#include <QWidget>

class QLabel;

namespace goodcard::phones {

/// Puts the first waiting guest to the host, above whichever page is showing.
class SeatRequestBar : public QWidget {
    Q_OBJECT
public:
    SeatRequestBar(Desk &desk, PhoneService &service);

private:
    void showFirst();
    void letIn();

    Desk &m_desk;
    PhoneService &m_service;
    QLabel *m_text;
    QLabel *m_more;
};

} // namespace goodcard::phones
