#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard::phones {

/// Puts the first waiting guest to the host, above whichever page is showing.
class SeatRequestBar : public QWidget {
    Q_OBJECT
public:
    SeatRequestBar(Desk &desk, Room &room);

private:
    void showFirst();
    void letIn();

    Desk &m_desk;
    PhoneSeating &m_seating;
    QLabel *m_text;
    QLabel *m_more;
};

} // namespace goodcard::phones
