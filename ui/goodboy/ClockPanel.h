#pragma once

#include "core/common/Alarm.h"
#include "ui/goodboy/Table.h"

#include <QWidget>

class QLabel;

namespace goodcard::goodboy {

/// The time left and the end as a local time. It wakes only when its text changes.
class ClockPanel : public QWidget {
    Q_OBJECT
public:
    explicit ClockPanel(Table table);

signals:
    /// Time ran out, or the match has time again.
    void timeUpChanged();

private:
    void refresh();

    Table m_table;
    QLabel *m_left;
    QLabel *m_end;
    Alarm m_tick;
    bool m_timeUp;
};

} // namespace goodcard::goodboy
