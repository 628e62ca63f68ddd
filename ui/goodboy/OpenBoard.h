#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;
class EventList;

/// The open scoreboard: one key or click for a catch, two for a challenge.
class OpenBoard : public Board {
    Q_OBJECT
public:
    OpenBoard(Table &table, const HostActions &actions);
    void refresh() override;

private:
    void askFor(EntryKind kind);
    void enter(Seat other);

    Banner *m_banner;
    EventList *m_events;
    QWidget *m_found;
    QWidget *m_back;
    QWidget *m_end;
    EntryKind m_kind = EntryKind::Catch;
};

} // namespace goodcard::goodboy
