#pragma once

#include "core/common/Alarm.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {
class Button;
}

namespace goodcard::bestcard {

/// The open round's timer. When it runs out it says so, and nothing more.
class DiscussionTimer : public QWidget {
    Q_OBJECT
public:
    DiscussionTimer(Desk &desk, std::shared_ptr<Match> match);

private:
    QDateTime endsAt() const;
    void refresh();

    Desk &m_desk;
    std::shared_ptr<Match> m_match;
    QLabel *m_left;
    Button *m_more;
    Button *m_stop;
    Alarm m_tick;
};

} // namespace goodcard::bestcard
