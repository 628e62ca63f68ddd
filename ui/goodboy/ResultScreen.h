#pragma once

#include "ui/goodboy/Board.h"

class QLabel;

namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

class Banner;
class EventList;

/// A match that is over: its winners, its card and its story. A tie that catches could settle comes first.
class ResultScreen : public Board {
    Q_OBJECT
public:
    ResultScreen(Table &table, const QList<QAction *> &resultActions);
    void refresh() override;

private:
    void settleTie(bool byCatches);
    void announceWinners(const FinalView &view);

    Banner *m_banner;
    EventList *m_events;
    QLabel *m_record;
    QWidget *m_side;
    Button *m_share;
    Button *m_settle;
    Button *m_fix;
    QWidget *m_bar;
};

} // namespace goodcard::goodboy
