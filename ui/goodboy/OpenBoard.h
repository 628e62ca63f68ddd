#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;
class EventList;
class KindSwitch;

/// The open scoreboard: one key or click for a catch, two for a challenge.
class OpenBoard : public Board {
    Q_OBJECT
public:
    OpenBoard(Table &table, const HostActions &actions);
    void refresh() override;

private:
    void enter(Seat other);

    Banner *m_banner;
    KindSwitch *m_kind;
    EventList *m_events;
};

} // namespace goodcard::goodboy
