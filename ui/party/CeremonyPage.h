#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {

class Button;
class Picture;

/// Steps the room through a party's closing ceremony.
class CeremonyPage : public QWidget {
    Q_OBJECT
public:
    CeremonyPage(Desk &desk, Room &room, const Recap &recap);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void turnTo(int position);

    Room &m_room;
    Ceremony m_ceremony;
    Picture *m_drawing;
    QLabel *m_title;
    QLabel *m_names;
    QLabel *m_reason;
    QLabel *m_position;
    Button *m_back;
    Button *m_next;
};

} // namespace goodcard
