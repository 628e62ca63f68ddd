#pragma once

#include "core/common/Settings.h"
#include "ui/bestcard/StepPanel.h"
#include "ui/common/Desk.h"

namespace goodcard::bestcard {

/// A best card! match on the laptop: the step that the table has reached, beside the scores.
class BestCardPage : public QWidget {
    Q_OBJECT
public:
    BestCardPage(Table &table, Desk &desk, Settings &settings);

private:
    void addOverrules();
    StepPanel *makeStep();
    void refresh();

    Table &m_table;
    Desk &m_desk;
    Settings &m_settings;
    TableState m_shown;
    StepPanel *m_step = nullptr;
    QBoxLayout *m_stepColumn;
    QLabel *m_status;
    QLabel *m_absences;
    QLabel *m_hint;
    QWidget *m_timer;
    QAction *m_hidden = nullptr;
    QAction *m_stopTimer = nullptr;
};

} // namespace goodcard::bestcard
