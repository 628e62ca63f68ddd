#pragma once

#include "core/stats/HallOfFame.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace goodcard {

/// All time, a usual stretch of it, or the days between two dates.
class PeriodPicker : public QWidget {
    Q_OBJECT
public:
    explicit PeriodPicker(QDate today, QWidget *parent = nullptr);

    Period period() const;

signals:
    void changed();

private:
    enum Choice { AllTime, LastThirtyDays, ThisYear, LastYear, BetweenDates };
    QDateEdit *makeDate(const QString &name, const QString &spoken, QDate date);

    QDate m_today;
    QComboBox *m_choice;
    QDateEdit *m_first;
    QDateEdit *m_last;
};

} // namespace goodcard
