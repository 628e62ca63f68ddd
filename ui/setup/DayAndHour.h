#pragma once

#include <QDateTime>
#include <QWidget>

class QComboBox;

namespace goodcard {

/// An end as people say it: "until Sunday at six".
class DayAndHour : public QWidget {
    Q_OBJECT
public:
    DayAndHour();

    /// The next time that the local clock shows it.
    QDateTime nextAfter(const QDateTime &now) const;

signals:
    void changed();

private:
    QComboBox *m_day;
    QComboBox *m_hour;
};

} // namespace goodcard
