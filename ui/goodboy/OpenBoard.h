#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;
class CardSheet;
class EventList;
class KindSwitch;
class SeatPicker;

/// The open scoreboard: one key or click for a catch, two for a challenge.
class OpenBoard : public Board {
    Q_OBJECT
public:
    OpenBoard(const Table &table, const HostActions &actions);
    void refresh() override;

private:
    void advise();
    void enter(Seat other);

    Banner *m_banner;
    CardSheet *m_card;
    KindSwitch *m_kind;
    SeatPicker *m_picker;
    EventList *m_events;
};

} // namespace goodcard::goodboy
