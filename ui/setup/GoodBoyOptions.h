#pragma once

#include "core/common/Clock.h"
#include "ui/goodboy/TimeField.h"
#include "ui/setup/Options.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace goodcard {

class DayAndHour;

class GoodBoyOptions : public Options {
    Q_OBJECT
public:
    /// `extras` are offered beside the house rules.
    GoodBoyOptions(const Clock &clock, const QList<QAction *> &extras);

    void setPlayers(const Lobby &lobby) override;
    Setup setup(const QStringList &players, const QDateTime &now) const override;

private:
    void addDuration(QFormLayout *form);
    QDateTime endsAt(const QDateTime &now) const;
    bool drawsInSecret() const;
    QString cardAdvice() const;
    void refresh();

    const Clock &m_clock;
    QRadioButton *m_secret;
    QRadioButton *m_open;
    QComboBox *m_duration;
    DayAndHour *m_weekendEnd;
    QSpinBox *m_hours;
    QSpinBox *m_minutes;
    goodboy::TimeField *m_until;
    QComboBox *m_handler;
    QLabel *m_clockNote;
    QLabel *m_cardNote;
    QCheckBox *m_secretDraw;
    QCheckBox *m_honour;
    QSpinBox *m_marks;
    QCheckBox *m_tieBreak;
    bool m_wayIsChosen = false; ///< Until the host picks one, it follows the number of players.
};

} // namespace goodcard
