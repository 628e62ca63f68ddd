#pragma once

#include "ui/setup/Options.h"

class QCheckBox;
class QSpinBox;

namespace goodcard {

class BestCardOptions : public Options {
    Q_OBJECT
public:
    BestCardOptions();

    void setPlayers(const Lobby &) override { }
    Setup setup(const QStringList &players, const QDateTime &now) const override;

private:
    QRadioButton *m_appDeals;
    QCheckBox *m_hidden;
    QCheckBox *m_bestColour;
    QCheckBox *m_drawColours;
    QSpinBox *m_target;
    QCheckBox *m_floor;
    QCheckBox *m_playOff;
};

} // namespace goodcard
